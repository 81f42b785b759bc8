// What is the same at every table: the wait before play, the link, the rules and the votes.
import facts from "../facts.js";
import { GAMES } from "../screens.js";
import { app, banner, confirm, link, openDialog, send } from "./app.js";
import { select } from "./controls.js";
import { button, h } from "./dom.js";
import { guestFor, openForm, seatChoices } from "./form.js";
import { row, section } from "./lobby.js";
import { capital, listed } from "./words.js";

/** @type {Record<string, string>} */
const MOTIONS = {
	undo: "take back a move",
	end: "end the game here",
	new: "end this game and set up another",
	adjourn: "adjourn until another day",
	show_hands: "show every hand to the watchers",
};
/** @type {Record<string, string>} */
const PRESENCES = {
	here: "seated",
	ringing: "ringing…",
	unanswered: "invited; no answer yet",
	busy: "invited; busy",
	offline: "invited; not online",
	unknown: "invited; never seen here",
	expired: "did not come in time",
};
const SWAP = "swap";
/** @type {Pub.TableLink | null} */
let known = null;

const here = () => /** @type {Pub.TableInfo} */ (app.table);

/** @param {Pub.ServerMessage} message */
export function hearLink(message) {
	if (message.type === "link") known = message;
}

/** A private table is shown only to whoever has its key. */
const channel = () => (known?.table === here().table ? known.url.split("#")[1] : here().table);

/** @param {() => string | number} what */
export function openTelevision(what) {
	openDialog("Television", () => {
		const href = `${location.origin}/tv#${what()}`;
		const about = "Open this in the television's browser. It takes no seat.";
		return [h("p", about), h("a", { href, target: "_blank" }, href)];
	});
}

function drawLink() {
	if (known?.table !== here().table) return null;
	const { qr, url } = known;
	const squares = qr.flatMap((line, y) =>
		[...line].map((on, x) => (+on ? `M${x} ${y}h1v1h-1z` : "")),
	);
	const viewBox = `-3 -3 ${qr.length + 6} ${qr.length + 6}`;
	return h(
		".link",
		h("svg", { viewBox, role: "img", "aria-label": "QR code" }, h("path", { d: squares.join("") })),
		h("p", "Point a phone's camera here to take a seat, or send this: ", h("code", url)),
	);
}

/** @param {string} game @param {string[]} [parts] */
export function openRules(game, help = "", parts = Object.keys(facts.games[game].rules)) {
	const sections = parts.map((part) => facts.games[game].rules[part]);
	if (help) sections.unshift(["On this screen", help]);
	openDialog("Rules", () => sections.map(([title, text]) => [h("h3", title), h("p", text)]));
}

/** @param {(seat: number) => Child} actions */
const seatRows = (actions) =>
	here().seats.map(({ name, display, presence, robot, skill }, seat) => {
		const { labels, sides = [], mine } = here();
		const isPartner = !mine.includes(seat) && sides[seat] === sides[mine[0]];
		const state = presence === "robot" ? `${skill} robot` : (PRESENCES[presence] ?? presence);
		const notes = [labels?.[seat], isPartner && "your partner", name && state];
		if (robot && presence !== "robot") notes.push("a robot plays");
		return row(seat, display || name || "Empty", notes.filter(Boolean).join(" · "), actions(seat));
	});

/** @param {number} seat @param {[string, string][]} choices */
const seatPicker = (seat, choices) =>
	select(
		[["", "Change…"], ...choices],
		"",
		(choice) => {
			if (choice === SWAP) send({ type: "swap", first: here().mine[0], second: seat });
			else send({ type: "assign", seat, guest: guestFor(choice, seat) });
		},
		{ "aria-label": `Who sits ${here().labels?.[seat]}` },
	);

/** @returns {Page} */
export function waitingPage() {
	const askForLink = () => here().mine.length && link.send({ type: "link" });
	const hosting = () => here().host === app.name;

	/** @param {number} seat */
	function actions(seat) {
		const { seats, mine, game } = here();
		const others = seats[seat].presence === "here" ? [] : seatChoices(game);
		return (
			hosting() && !mine.includes(seat) && seatPicker(seat, [[SWAP, "Swap with me"], ...others])
		);
	}

	return {
		status: () => ({
			text: capital(here().summary ?? ""),
			detail: "Play begins when the seats are full",
		}),
		menu: () => [["Rules", () => openRules(here().game)], ...waysOut()],
		receive(message) {
			if (message.type === "table" && known?.table !== message.table) askForLink();
		},
		draw: () =>
			h(
				".page.waiting",
				drawLink(),
				section("Seats", [
					seatRows(actions),
					h(
						".row",
						button("Leave", () => send({ type: "leave" })),
						hosting() && button("Start with robots", () => send({ type: "start" }), ".main"),
					),
				]),
			),
	};
}

function openPlayers() {
	/** @param {number} seat */
	function actions(seat) {
		const { seats, mine, game, status } = here();
		if (!mine.length || mine.includes(seat) || status !== "playing") return null;
		if (!seats[seat].robot)
			return button("Put a robot in", () => send({ type: "substitute", seat }));
		const people = seatChoices(game).filter(([choice]) => choice.startsWith("person"));
		return people.length > 0 && seatPicker(seat, people);
	}
	const watching = (names = here().watchers) => names && h("p", `Watching: ${listed(names)}.`);
	link.send({ type: "survey" });
	openDialog("Players", () => [seatRows(actions), watching()]);
}

/** @returns {MenuItem[]} */
function waysOut() {
	const seated = here().mine.length > 0 && here().status !== "over";
	const cost = "Your seat goes to a robot. If you are the last player, the game ends.";
	return [
		[seated ? "Lobby, keep seat" : "Lobby", () => send({ type: "lobby" })],
		seated && ["Leave the table", () => confirm("Leave", cost, { type: "leave" })],
	];
}

/** @returns {MenuItem[]} */
export function tableMenu() {
	const { mine, status, event, game, options, watchers, hands_shown } = here();
	const playing = mine.length > 0 && status === "playing";
	const ours = playing && !event;
	/** @param {string} label @param {Pub.Propose["motion"]} motion @returns {MenuItem} */
	const ask = (label, motion) => [
		label,
		() => confirm(label, `Ask the table to ${MOTIONS[motion]}?`, { type: "propose", motion }),
	];
	const undoes = playing && GAMES[game].undoes && options.undo !== false;
	const share = () => send({ type: "link" }) && openDialog("This table's link", drawLink);
	return [
		Boolean(undoes) && ["Undo", () => send({ type: "propose", motion: "undo" })],
		["Players", openPlayers],
		ours && ["Link and QR code", share],
		["Show on a television", () => [ours && send({ type: "link" }), openTelevision(channel)]],
		ours && !hands_shown && Boolean(watchers) && ask("Show hands", "show_hands"),
		playing && Boolean(hands_shown) && ["Hide hands", () => send({ type: "hide_hands" })],
		ours && ask("Adjourn", "adjourn"),
		ours && ask("End the game", "end"),
		ours && ask("New game", "new"),
		...waysOut(),
	];
}

/** With the same people. @param {Pub.TableInfo} table */
export function setUpAgain({ game, seats, mine }) {
	const others = seats.filter((seat, n) => seat.presence === "here" && !mine.includes(n));
	openForm(
		game,
		others.map((seat) => seat.name),
	);
}

export function tableBanner() {
	const { proposal, status, ready = [], mine, seats, sides, table, event, cutting } = here();
	if (proposal) {
		const motion = /** @type {Pub.Vote["motion"]} */ (proposal.motion);
		const vote = (/** @type {boolean} */ agree) => () => send({ type: "vote", motion, agree });
		const asks = `${proposal.by} asks to ${MOTIONS[motion] ?? motion}.`;
		if (proposal.awaiting.includes(app.name)) {
			return banner(asks, button("No", vote(false)), button("Yes", vote(true), ".main"));
		}
		const waiting = `${asks} Waiting for ${listed(proposal.awaiting)}.`;
		return banner(waiting, proposal.by === app.name && button("Withdraw", vote(false)));
	}
	if (status === "over" && mine.length && !event) {
		const again = (/** @type {boolean} */ cut) => () => send({ type: "rematch", cut });
		return banner(
			ready.length > 0 && `Ready${cutting ? " to cut" : ""}: ${listed(ready)}.`,
			button("New game", () => setUpAgain(here())),
			new Set(sides).size < seats.length && !cutting && button("Cut", again(true)),
			!ready.includes(app.name) && button("Play again", again(false), ".main"),
		);
	}
	const back = button("Take it back", () => send({ type: "join", table }), ".main");
	const stoodIn = status === "playing" && mine.some((seat) => seats[seat].robot);
	return stoodIn && banner("A robot is playing your seat.", back);
}
