// What is round every page: the bar, the banners, the menu, the talk and any dialog.
import { FEATURES } from "../screens.js";
import {
	announce,
	app,
	banner,
	chime,
	closeDialog,
	link,
	openDialog,
	redraw,
	SENDING,
	send,
} from "./app.js";
import { button, h, patch } from "./dom.js";
import { device } from "./memory.js";
import { drawTalk } from "./talk.js";
import { capital } from "./words.js";

export const TERMINAL_ONLY =
	"Reviews, statistics and directing an event are in the terminal client, pubclient.";

const root = /** @type {HTMLElement} */ (document.getElementById("pub"));
const PLAYABLE = "main button:enabled";
let wasMyTurn = false;
let lastAsked = "";
let byKeyboard = false;
let ticker = 0;

export function drawFrame() {
	const { page, dialog } = app;
	const status = page.status();
	const clock = [...FEATURES.map((each) => each.clock?.()), status.clock].filter(Boolean);
	const main = h("main", { key: page }, page.draw());
	const inside = [
		bar(status, clock.join(" · ")),
		h(".banners", banners()),
		main,
		drawTalk(),
		!dialog && note(),
		dialog && drawDialog(dialog),
	];
	patch(root, app.name ? inside : [main, note()], redraw);
	root.className = app.name ? `inside${status.turn ? " turn" : ""}` : "";
	document.title = `${status.turn || app.rings.size ? "● " : ""}${status.text} - pubgames`;
	if (status.turn && !wasMyTurn) chime(880);
	const asked = status.text === SENDING ? lastAsked : status.text;
	if (status.turn && asked !== lastAsked) announce(asked);
	[wasMyTurn, lastAsked] = [Boolean(status.turn), asked];
	if (status.turn && byKeyboard && document.activeElement?.matches("body, :disabled")) {
		/** @type {HTMLElement | null} */ (root.querySelector("[data-start]:enabled"))?.focus();
	}
	clearTimeout(ticker);
	if (clock.length) ticker = setTimeout(redraw, 1000);
}

/** @param {Status} status @param {string} clock */
function bar(status, clock) {
	const { sheet } = app.page;
	return h(
		"header",
		button("☰", openMenu, ".icon", { "aria-label": "Menu" }),
		h("h1", status.text, h("small", status.detail)),
		h("b.clock", clock),
		sheet && button("Score", () => openDialog("Score", sheet)),
	);
}

function banners() {
	const rings = [...app.rings.values()].map(({ table, caller, summary }) =>
		banner(
			[h("b", caller), ` invites you: ${capital(summary)}`],
			button("Decline", () => send({ type: "decline", table })),
			button("Accept", () => send({ type: "join", table }), ".main"),
		),
	);
	return [
		!link.online && h(".banner.bad", { role: "alert" }, "The pub is out of reach. Reconnecting…"),
		h("", { "aria-live": "polite" }, rings, app.page.banner?.()),
		FEATURES.map((feature) => feature.banner?.()),
	];
}

const note = () => app.note && h(".note", { class: { bad: app.note.bad } }, app.note.text);

/** @param {NonNullable<typeof app.dialog>} dialog */
function drawDialog(dialog) {
	const close = () => app.dialog === dialog && closeDialog();
	return h(
		"dialog",
		{
			key: dialog,
			"aria-label": dialog.title,
			mount: (/** @type {HTMLDialogElement} */ node) => node.isConnected && node.showModal(),
			onclose: close,
			onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
		},
		h(".title", h("h2", dialog.title), button("✕", shut, ".icon", { "aria-label": "Close" })),
		h(".body", dialog.draw()),
		// All else is inert while a dialog is open, the log for screen readers too.
		h("", { role: "status" }, note()),
	);
}

/** The browser then puts the focus back where it was. */
const shut = () => root.querySelector("dialog")?.close();

function openMenu() {
	const quiet = device.get("quiet");
	/** @type {MenuItem[]} */
	const items = [
		...FEATURES.flatMap((feature) => feature.menu?.() ?? []),
		...(app.page.menu?.() ?? []),
		[quiet ? "Turn sound on" : "Turn sound off", () => device.set("quiet", !quiet)],
	];
	openDialog("Menu", () => [
		h(
			".menu",
			items.map((item) => item && button(item[0], () => [closeDialog(), item[1]()])),
		),
		h("p.dim", TERMINAL_ONLY),
	]);
}

addEventListener("pointerdown", () => {
	byKeyboard = false;
});

// Left and right go round whatever may be played. A screen that has a use for them prevents this.
addEventListener("keydown", (event) => {
	byKeyboard = true;
	const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
	const at = /** @type {HTMLElement} */ (document.activeElement);
	if (!step || event.defaultPrevented || event.altKey || at.closest("input, select, dialog"))
		return;
	const all = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(PLAYABLE)]);
	all.at((all.indexOf(at) + step) % all.length)?.focus();
});
