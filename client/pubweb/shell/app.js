// One person's visit, and what any screen may do with it.
import { button, h } from "./dom.js";
import { Link } from "./link.js";
import { device, tab } from "./memory.js";

export const app = {
	name: "",
	page: /** @type {Page} */ ({ draw: () => null, status: () => ({ text: "" }) }),
	dialog: /** @type {{ title: string, draw(): Child, receive?: Receiver } | null} */ (null),
	note: /** @type {{ text: string, bad: boolean } | null} */ (null),
	table: /** @type {Pub.TableInfo | null} */ (null),
	lobby: /** @type {Pub.Lobby | null} */ (null),
	rings: /** @type {Map<number, Pub.Ring>} */ (new Map()),
	// main.js sets these two.
	draw() {},
	receive: /** @type {Receiver} */ (() => {}),
};

export const link = new Link((message) => app.receive(message), redraw);

export const SENDING = "Sending…";

let due = false;

/** Needed only after a timer: each message and each handler is followed by one. */
export function redraw() {
	if (due) return;
	due = true;
	queueMicrotask(() => {
		due = false;
		app.draw();
	});
}

/** @param {Pub.ClientMessage} request */
export function send(request) {
	const sent = link.send(request);
	if (!sent) tell("That was not sent: the pub is out of reach.", true);
	return sent;
}

/** @param {Page} page */
export function show(page) {
	app.page = page;
	app.dialog = null;
}

/** What to send after a drop or a reload, to be here again. @param {Pub.ClientMessage} request */
export const comeBackBy = (request) => tab.set("place", request);

/** @param {string} title @param {() => Child} draw @param {Receiver} [receive] */
export function openDialog(title, draw, receive) {
	app.dialog = { title, draw, receive };
}

export function closeDialog() {
	app.dialog = null;
}

/** @param {string} title @param {string} text @param {Pub.ClientMessage} request */
export function confirm(title, text, request) {
	const yes = button(title, () => send(request) && closeDialog(), ".main");
	openDialog(title, () => [h("p", text), h(".row", button("Cancel", closeDialog), yes)]);
}

/** A strip under the bar, for what wants an answer. @param {Child} text @param {Child[]} buttons */
export const banner = (text, ...buttons) => h(".banner", h("span", text), buttons);

/** @param {string} text */
export function tell(text, bad = false) {
	const note = { text, bad };
	app.note = note;
	announce(text);
	setTimeout(
		() => {
			if (app.note === note) app.note = null;
			redraw();
		},
		3000 + 60 * text.length,
	);
}

/** For a screen reader. @param {string} text */
export function announce(text) {
	const log = /** @type {HTMLElement} */ (document.getElementById("spoken"));
	log.appendChild(document.createElement("p")).append(text);
	if (log.children.length > 30) log.firstChild?.remove();
}

/** @type {AudioContext | undefined} */
let audio;
// A page may make no sound until it has been touched.
addEventListener("click", () => {
	audio ??= new AudioContext();
	audio.resume();
});

/** @param {number[]} pitches In hertz, one after another. */
export function chime(...pitches) {
	if (device.get("quiet") || !audio) return;
	navigator.vibrate?.(60 * pitches.length);
	for (const [place, frequency] of pitches.entries()) {
		const start = audio.currentTime + place * 0.15;
		const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
		volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
		tone.connect(volume).connect(audio.destination);
		tone.start(start);
		tone.stop(start + 0.4);
	}
}
