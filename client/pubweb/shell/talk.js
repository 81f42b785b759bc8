import { announce, app, link, send } from "./app.js";
import { focus, form, withValue } from "./controls.js";
import { button, h } from "./dom.js";

const LINES_KEPT = 200;
/** @type {Pub.Said[]} */
let lines = [];
/** @type {Map<string, string>} By speaker, the latest last. */
const drafts = new Map();
let returning = false;
/** On a small screen, where it covers the table. */
let open = false;

/** @param {Pub.Said | Pub.Typing} said */
const speaker = (said) => said.display || said.name || "";

/** @param {Pub.ServerMessage} message */
export function hearTalk(message) {
	if (message.type === "welcome") returning = true;
	else if (message.type === "backlog") {
		// A pub that has restarted has forgotten what was said.
		if (message.lines.length || !returning) lines = message.lines;
		returning = false;
		drafts.clear();
	} else if (message.type === "typing") {
		drafts.delete(speaker(message));
		if (message.text) drafts.set(speaker(message), message.text);
	} else if (message.type === "said" && !message.in_view) {
		drafts.delete(speaker(message));
		lines = [...lines, message].slice(-LINES_KEPT);
		announce(message.name ? `${speaker(message)} says: ${message.text}` : message.text);
	}
}

export function drawTalk() {
	const all = [
		...lines.map((said) =>
			said.name
				? h("span", h("b", `${speaker(said)}: `), said.text)
				: h("i", said.text.replace(/\. \/[a-z]+ [^.]*\.$/, ".")),
		),
		...[...drafts].map(([name, text]) => h("span.draft", h("b", `${name}: `), text)),
	];
	const story = app.page.story?.().map((event) => h("span", event));
	const flip = () => {
		open = !open;
	};
	const input = h("input", {
		key: open,
		mount: open ? focus : () => {},
		name: "text",
		maxlength: 400,
		enterkeyhint: "send",
		"aria-label": "Say something",
		placeholder: app.table ? "Talk to the table" : "Talk to the lobby",
		oninput: withValue((text) => link.send({ type: "type", text })),
		onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && open && flip(),
	});
	return h(
		"aside.talk",
		{ class: { open }, "aria-label": "Talk" },
		button(
			[
				h(".last", !open && (all.at(-1) ?? h("i", "Nobody has spoken"))),
				h("b", open ? "Close" : "Talk"),
			],
			flip,
			".peek",
			{
				"aria-expanded": open,
			},
		),
		story && h("h2", "Play by play"),
		story && h(".lines.story", { tabindex: 0 }, h("", story)),
		h("h2", "Talk"),
		h(".lines", { tabindex: 0 }, h("", all)),
		form(
			({ text }, typed) => text.trim() && send({ type: "say", text }) && typed.reset(),
			input,
			h("button", "Say"),
		),
	);
}
