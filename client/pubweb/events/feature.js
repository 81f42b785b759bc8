// Entering an event, and following it from its room or its tables.
import { app, banner, closeDialog, comeBackBy, openDialog, send, show } from "../shell/app.js";
import { form, labelled } from "../shell/controls.js";
import { button, h } from "../shell/dom.js";
import { row, section } from "../shell/lobby.js";
import { openTelevision } from "../shell/table.js";
import { capital, counted } from "../shell/words.js";
import { following, freshReport, hearEvent, roundClock } from "./following.js";
import { bracket, card, matches, standings, travellers } from "./pages.js";

/** The event whose room I was last let into. */
let room = 0;
let chosen = "";

const attend = (/** @type {number} */ event) => () => send({ type: "attend", event });
const score = (/** @type {number} */ event) => () => send({ type: "keep_score", event });

/** @param {number} event */
function drawResults(event) {
	const report = freshReport(event);
	if (!report) return null;
	const boards = Boolean(report.travellers?.length);
	const rulings = report.rulings ?? [];
	/** @type {[string, boolean, () => Child][]} */
	const all = [
		["Standings", true, () => standings(report)],
		["Matches", report.matches.length > 0, () => [bracket(report), matches(report)]],
		["My card", boards && Boolean(report.mine), () => card(report)],
		["Travellers", boards, () => travellers(report)],
		["Rulings", rulings.length > 0, () => rulings.map((ruling) => h("p", ruling))],
	];
	const tabs = all.filter(([, has]) => has);
	const now = tabs.find(([name]) => name === chosen) ?? tabs[0];
	const turners = tabs.map(([name]) =>
		button(name, () => (chosen = name), "", { "aria-pressed": name === now[0] }),
	);
	return [tabs.length > 1 && h(".tabs", turners), h(".wide", { tabindex: 0 }, now[2]())];
}

/** @param {Pub.EventReport} report */
function drawEntry({ event, mine, director, side_size }) {
	if (mine) {
		const withdraw = () =>
			send({ type: "direct", event, order: { kind: "withdraw", entrant: mine } });
		const next = `When ${director} starts it, you are taken to your seat.`;
		return section("Entry", [row("", "You are in", next, button("Withdraw", withdraw))]);
	}
	/** @param {Record<string, string>} typed */
	function enter({ partners = "" }) {
		const names = partners.split(/[+,]/).map((name) => name.trim());
		send({
			type: "enter_event",
			event,
			entrants: [[app.name, ...names].filter(Boolean).join("+")],
		});
	}
	const title = side_size > 2 ? "Team-mates" : "Partner";
	const input = h("input", { name: "partners", maxlength: 200, autocapitalize: "none" });
	return form(
		enter,
		side_size > 1 && labelled(title, input, "Or come alone"),
		h(".row", h("button.main", "Enter")),
	);
}

/** @type {Page} */
const roomPage = {
	status() {
		const report = freshReport(room);
		const detail = report ? `${capital(report.summary)}, ${report.kind} · ${report.status}` : "";
		return { text: report?.title ?? "The event", detail };
	},
	menu: () => [
		["Show on a television", () => openTelevision(() => `event-${room}`)],
		["Lobby", () => send({ type: "lobby" })],
	],
	banner() {
		const offered = following.report?.offered;
		const take = button("Score it", score(room), ".main");
		return offered ? banner(`Match ${offered} is ready for a scorer.`, take) : null;
	},
	draw() {
		const report = freshReport(room);
		return h(".page", report?.status === "entering" && drawEntry(report), drawResults(room));
	},
};

/** @param {number} event */
const openResults = (event) => () => openDialog("The event", () => drawResults(event));

function callTheDirector() {
	/** @param {Record<string, string>} typed */
	const call = ({ text }) => send({ type: "call_director", text }) && closeDialog();
	const why = labelled("Why", h("input", { name: "text", maxlength: 400 }));
	openDialog("Call the director", () => form(call, why, h(".row", h("button.main", "Call"))));
}

/** @type {Feature} */
export const events = {
	name: "events",
	receive(message) {
		hearEvent(message);
		if (message.type !== "event" || !message.entered) return;
		room = message.event;
		comeBackBy({ type: "attend", event: room });
		if (app.page !== roomPage) show(roomPage);
	},
	lobby: ({ events = [] }) =>
		section(
			"Events",
			events.map(({ event, title, game, kind, status, entrants }) => {
				const verb = { entering: "Enter", playing: "Go to" }[status] ?? "See";
				const go = button(verb, attend(event), ".main", { "aria-label": `${verb} ${title}` });
				return row(
					event,
					title,
					`${game} ${kind}, ${status} · ${counted(entrants, "entrant")}`,
					go,
				);
			}),
		),
	menu() {
		const { event, mine = [] } = app.table ?? {};
		if (!event) return [];
		return [
			["Standings", openResults(event)],
			mine.length > 0 && ["Call the director", callTheDirector],
			["The event's room", attend(event)],
		];
	},
	banner() {
		const { event, status } = app.table ?? {};
		if (!event || status !== "over") return null;
		const report = freshReport(event);
		const next = report?.offered ? button("Score the next", score(event), ".main") : null;
		const stage = report?.status === "over" ? "The event is over." : "This match is over.";
		return banner(stage, button("Standings", openResults(event)), next);
	},
	clock: () => roundClock(app.page === roomPage ? room : app.table?.event),
};
