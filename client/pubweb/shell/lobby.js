import facts from "../facts.js";
import { FEATURES, GAMES } from "../screens.js";
import { app, link, openDialog, send } from "./app.js";
import { button, h } from "./dom.js";
import { showDoor } from "./door.js";
import { openForm } from "./form.js";
import { TERMINAL_ONLY } from "./frame.js";
import { capital, counted, listed } from "./words.js";

/** @type {Record<string, string>} */
const DOING = { lobby: "in the lobby", listening: "can be rung", waiting: "at a table" };

const me = () => app.lobby?.people.find((person) => person.name === app.name);

/** @type {Page} */
export const lobbyPage = {
	status: () => ({ text: "The lobby", detail: `You are ${me()?.display || app.name}` }),
	menu() {
		const on = !me()?.do_not_disturb;
		return [
			["Add a device", () => send({ type: "pair" })],
			[on ? "Do not disturb" : "Let invitations ring", () => send({ type: "do_not_disturb", on })],
			["Change name", () => [link.close(), showDoor()]],
		];
	},
	receive(message) {
		if (message.type !== "pairing_code") return;
		openDialog("Add a device", () => [
			h("p.code", message.code),
			h(
				"p",
				`In another browser, choose Pair with my other device. At a terminal, type pubclient pair and the code. It works once, for ${counted(message.seconds / 60, "minute")}.`,
			),
		]);
	},
	draw() {
		const lobby = /** @type {Pub.Lobby} */ (app.lobby);
		const tables = lobby.tables.filter((table) => table.game in GAMES);
		const games = Object.entries(GAMES).map(([name, { sign }]) =>
			button([h("i", { "aria-hidden": true }, sign), facts.games[name].title], () =>
				openForm(name),
			),
		);
		return h(
			".page",
			section("Your tables", tables.filter((table) => table.standing).map(tableRow)),
			section("New table", [h(".tiles", games)]),
			section("Open tables", tables.filter((table) => !table.standing).map(tableRow)),
			FEATURES.map((feature) => feature.lobby?.(lobby)),
			section(`In the pub: ${lobby.head_count}`, lobby.people.map(personRow)),
			h("p.dim", TERMINAL_ONLY),
		);
	},
};

/** Nothing, if it has no rows. @param {string} title @param {Child[]} rows */
export const section = (title, rows) => rows.length > 0 && h("section", h("h2", title), rows);

/** @param {unknown} key @param {Child} title @param {Child} detail @param {Child[]} buttons */
export const row = (key, title, detail, ...buttons) =>
	h(".item", { key }, h("span", h("b", title), h("small", detail)), buttons);

/** @param {Pub.TableListing} listing */
function tableRow(listing) {
	const { table, standing, free } = listing;
	const invited = standing === "invited";
	const players = listed(listing.players.map((name) => name.replace(/^COMP\d*$/, "a robot")));
	const state = free ? `${counted(free, "seat")} free` : listing.status;
	const join = invited ? "Accept" : standing ? "Go back" : "Join";
	return row(
		table,
		capital(listing.summary),
		invited ? `${listing.caller || listing.host} invites you` : `${players} · ${state}`,
		invited && button("Decline", () => send({ type: "decline", table })),
		!standing && button("Watch", () => send({ type: "watch", table })),
		Boolean(standing || free) && button(join, () => send({ type: "join", table }), ".main"),
	);
}

/** @param {Pub.PersonListing} person */
function personRow({ name, display, doing, do_not_disturb }) {
	const state = DOING[doing] ?? (doing in facts.games ? `playing ${doing}` : doing);
	return row(
		name,
		display || name,
		do_not_disturb ? `${state}, busy` : state,
		name !== app.name &&
			button("Invite", () => openForm("", [name]), "", { "aria-label": `Invite ${name}` }),
	);
}
