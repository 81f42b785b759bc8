// Coming in: a name, and if need be the door code or a pairing code.
import { FEATURES, GAMES } from "../screens.js";
import { app, comeBackBy, link, show } from "./app.js";
import { focus, form, labelled } from "./controls.js";
import { button, h } from "./dom.js";
import { device, tab } from "./memory.js";
import { withoutCommands } from "./words.js";

/** @type {Partial<Record<Pub.RefusalCode, string>>} */
const REASONS = {
	name_taken: "That name, or one very like it, is taken. Pick another, or pair if it is yours.",
	taken_over: "You have sat down on another device, or in another tab.",
};
/** What was typed last. A name may have no spaces, so that one with some is only shown. */
let typed = "";
let needsCode = false;

/** @param {Partial<Pub.Hello>} hello */
export function knock(hello) {
	const editions = Object.values(GAMES).flatMap((game) => game.editions ?? []);
	const games = [...Object.keys(GAMES), ...editions, ...FEATURES.map((each) => each.name)];
	link.open({ name: "", games, ...hello });
}

/** @param {Pub.Welcome} welcome */
export function comeIn(welcome) {
	app.name = device.set("name", welcome.name);
	if (/[\s'’]/.test(typed)) link.send({ type: "call_me", display: typed });
	typed = "";
}

/** @param {Pub.Goodbye} [goodbye] */
export function showDoor(goodbye) {
	const elsewhere = goodbye?.code === "taken_over";
	let reason = goodbye && (REASONS[goodbye.code] ?? withoutCommands(goodbye.reason));
	let pairing = goodbye?.code === "wrong_pairing_code";
	let knocking = false;
	needsCode ||= Boolean(goodbye?.code.endsWith("door_code"));
	app.name = "";

	/** @param {Record<string, string>} fields */
	function enter({ name = "", door_code, pairing_code }) {
		[typed, knocking] = [name.trim(), true];
		if (elsewhere) comeBackBy({ ...tab.get("place"), resume: undefined });
		knock({ name: typed.replace(/[\s'’]+/g, "-"), door_code, pairing_code });
	}

	/** @param {string} title @param {string} name */
	const field = (title, name, value = "", about = "") => {
		const plain = { autocapitalize: name === "name" ? "words" : "none", spellcheck: "false" };
		const props = { key: name, name, value, required: true, maxlength: 80, mount: focus };
		return labelled(title, h("input", { ...props, ...plain }), about);
	};

	function swap() {
		[pairing, reason] = [!pairing, ""];
	}

	const where = "On that device, choose Add a device in the lobby's menu, or type pubclient pair.";
	show({
		status: () => ({ text: "Welcome" }),
		draw: () =>
			h(
				".door",
				h("img", { src: "icon.svg", alt: "" }),
				h("h1", location.hash ? "A table is waiting" : "Welcome to the pub"),
				form(
					enter,
					pairing
						? field("Pairing code", "pairing_code", "", where)
						: field("Your name", "name", typed || device.get("name")),
					needsCode && !pairing && field("Door code", "door_code"),
					h("p.bad", { role: "alert" }, reason),
					h("button.main", knocking ? "Knocking…" : elsewhere ? "Play here instead" : "Come in"),
				),
				button(pairing ? "Use a name instead" : "Pair with my other device", swap, ".quiet"),
			),
	});
}
