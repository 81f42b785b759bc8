// A page with no seat: `#7` shows a table, `#7.KEY` a private one, and `#event-3` an event.
import { freshReport, hearEvent, roundClock } from "../events/following.js";
import { bracket, matches, standings } from "../events/pages.js";
import { GAMES } from "../screens.js";
import { app, link, redraw } from "../shell/app.js";
import { focus, form, labelled } from "../shell/controls.js";
import { button, h, patch } from "../shell/dom.js";
import { knock } from "../shell/door.js";
import { gamePage } from "../shell/game.js";
import { row, section } from "../shell/lobby.js";
import { device, randomId } from "../shell/memory.js";
import { capital, listed } from "../shell/words.js";

// Nobody can scroll a television, so a long list goes round by itself.
const SECONDS_A_SCREEN = 10;

const root = /** @type {HTMLElement} */ (document.getElementById("pub"));
// A name of its own, so that it never takes a player's place on the same device.
const name = device.get("television") ?? device.set("television", `TV-${randomId(3)}`);
/** @type {Page | null} */
let game = null;
let [event, trouble, needsCode] = [0, "", false];

function tune() {
	const [, isEvent, number, key] =
		location.hash.match(/^#(event-)?(\d{1,15})(?:\.([\w-]+))?$/) ?? [];
	if (isEvent) link.send({ type: "attend", event: Number(number) });
	else link.send(number ? { type: "watch", table: Number(number), key } : { type: "lobby" });
}

app.receive = (message) => {
	hearEvent(message);
	if (message.type === "welcome") {
		[trouble, needsCode] = ["", false];
		tune();
	} else if (message.type === "goodbye" && !message.reconnect) {
		[trouble, needsCode] = [message.reason, message.code.endsWith("door_code")];
	} else if (message.type === "refused" || message.type === "departed") {
		[trouble, location.hash] = [message.reason, ""];
	} else if (message.type === "lobby") {
		app.lobby = message;
		if (message.entered) [app.table, game, event] = [null, null, 0];
	} else if (message.type === "event" && message.entered) {
		[app.table, game, event, trouble] = [null, null, message.event, ""];
	} else if (message.type === "table") {
		if (app.table?.table !== message.table) game = null;
		[app.table, event, trouble] = [message, 0, ""];
	} else if (message.type === "view" && app.table) game ??= gamePage(app.table, message);
	game?.receive?.(message);
	redraw();
};

function chooser() {
	const { tables = [], events = [] } = app.lobby ?? {};
	/** @param {string} hash @param {string} title @param {string} detail */
	const choice = (hash, title, detail) =>
		row(
			hash,
			title,
			detail,
			button("Show", () => (location.hash = hash), ".main", { "aria-label": `Show ${title}` }),
		);
	const choices = [
		...events.map((each) => choice(`event-${each.event}`, each.title, `${each.game} ${each.kind}`)),
		...tables
			.filter((each) => each.game in GAMES)
			.map((each) => choice(`${each.table}`, capital(each.summary), listed(each.players))),
	];
	const code = labelled("Door code", h("input", { name: "door_code", mount: focus }));
	return h(
		".page",
		h("p.bad", { role: "alert" }, trouble),
		needsCode
			? form((typed) => knock({ name, ...typed }), code, h("button.main", "Come in"))
			: section("What to show", choices) || h("p", "Events and open tables will be listed here."),
	);
}

/** @returns {[title: string, body: Child]} */
function picture() {
	const report = event ? freshReport(event) : null;
	if (report) {
		const playing = report.matches.filter((match) => match.status === "playing");
		const beside = !report.bracket?.length && matches(report, playing);
		return [report.title, h(".event", bracket(report) || h("", standings(report)), beside)];
	}
	if (!app.table) return ["Television", chooser()];
	const { summary = "", seats } = app.table;
	const players = listed(seats.map((seat) => seat.display || seat.name).filter(Boolean));
	const sheet = () => h(".sheet", h("h2", players), game ? game.sheet?.() : "Waiting to begin");
	return [capital(summary), game?.scoreboard?.() ?? sheet()];
}

app.draw = () => {
	const [title, body] = picture();
	const state = link.online ? roundClock(event || app.table?.event) : "Reconnecting…";
	const fill = () => document.documentElement.requestFullscreen?.();
	const header = h(
		"header",
		h("h1", title),
		h("b", state),
		location.hash && button("✕", () => (location.hash = ""), "", { "aria-label": "Show another" }),
		!document.fullscreenElement && button("Full screen", fill),
	);
	patch(root, [header, h("main", body)], redraw);
};

function turnThePage() {
	const main = root.querySelector("main");
	if (!main || !location.hash) return;
	const atTheEnd = main.scrollTop + main.clientHeight >= main.scrollHeight - 2;
	main.scrollTo({
		top: atTheEnd ? 0 : main.scrollTop + 0.9 * main.clientHeight,
		behavior: "smooth",
	});
}

addEventListener("hashchange", tune);
setInterval(redraw, 1000);
setInterval(turnThePage, 1000 * SECONDS_A_SCREEN);
knock({ name });
redraw();
