// A new table. The pub says which options apply, and what each may be.
import facts from "../facts.js";
import { GAMES } from "../screens.js";
import { app, link, openDialog, send } from "./app.js";
import { form, labelled, select, toggle, withValue } from "./controls.js";
import { button, h } from "./dom.js";
import { device } from "./memory.js";
import { capital, withoutCommands } from "./words.js";

const SKILLS = ["beginner", "intermediate", "expert"];
const [EMPTY, NAMED, BESIDE_ME] = ["empty:", "named:", "local:"];

/** Who may be put in a seat, each as `kind:detail`.
 * @param {string} game @returns {[string, string][]} */
export function seatChoices(game) {
	const others = app.lobby?.people.filter(({ name }) => name !== app.name) ?? [];
	return /** @type {[string, string][]} */ ([
		[EMPTY, "Whoever scans the code"],
		...others.map(({ name, display }) => [`person:${name}`, `Invite ${display || name}`]),
		...SKILLS.map((skill) => [`robot:${skill}`, `Robot: ${skill}`]),
		...(GAMES[game].robots ?? []).map(([style, label]) => [`style:${style}`, `Robot: ${label}`]),
	]);
}

/** @param {string} choice @param {number} seat @returns {Pub.Guest} */
export function guestFor(choice, seat, name = "", scored = false) {
	const [kind, detail] = choice.split(":");
	const robot = `COMP${seat || ""}`;
	if (kind === "robot") return { name: robot, skill: /** @type {Pub.Guest["skill"]} */ (detail) };
	if (kind === "style") return { name: robot, style: detail };
	if (choice === BESIDE_ME) return { name, local: true, roster: scored };
	return { name: choice === NAMED ? name : detail };
}

/** @param {string} wanted @param {string[]} friends */
export function openForm(wanted, friends = []) {
	let game = "";
	/** @type {Pub.Form | null} */
	let shown = null;
	/** @type {Record<string, Pub.FormField["value"]>} What was chosen, the latest last. */
	let chosen = {};
	let [open, scorer, answers] = [false, false, 0];
	/** @type {Record<number, string>} */
	const seats = {};
	/** @type {Record<number, string>} */
	const names = {};
	const ask = () => send({ type: "form", game, options: chosen });
	const scoring = () => scorer && Boolean(shown?.scored);

	/** @param {string} name */
	function play(name) {
		[game, shown, chosen] = [name, null, device.get(`options:${name}`) ?? {}];
		ask();
	}

	/** @param {string} key @param {Pub.FormField["value"]} value */
	function choose(key, value) {
		delete chosen[key];
		chosen[key] = value;
		ask();
	}

	/** @returns {[string, string][]} */
	const choices = () => [
		...seatChoices(game),
		[NAMED, "Invite by name…"],
		.../** @type {[string, string][]} */ (
			GAMES[game].shared ? [[BESIDE_ME, "On this screen…"]] : []
		),
	];

	/** A lone friend is my partner. @param {Pub.Form} plan @param {number} seat */
	function whoIsIn(plan, seat) {
		const partner = friends.length === 1 ? plan.sides.indexOf(plan.sides[0], 1) : -1;
		const friend = partner > 0 ? seat === partner && friends[0] : friends[seat - 1];
		const usual = scoring() ? BESIDE_ME : "robot:intermediate";
		const who = seats[seat] ?? (friend ? `person:${friend}` : usual);
		if (choices().some(([each]) => each === who)) return who;
		// They have left the pub, and their invitation will wait.
		if (who.startsWith("person:")) names[seat] ??= who.slice(7);
		return names[seat] ? NAMED : usual;
	}

	/** @param {Pub.Form} plan @param {number} seat */
	function seatField(plan, seat) {
		const [label, who] = [plan.labels[seat], whoIsIn(plan, seat)];
		if (!(seat || scoring())) return h(".field", h("span", label), h("b", "You"));
		const partner = !scoring() && plan.sides[seat] === plan.sides[0] ? " (partner)" : "";
		const oninput = withValue((name) => Object.assign(names, { [seat]: name.trim() }));
		const input = h("input", { required: true, maxlength: 32, value: names[seat], oninput });
		return h(
			"",
			labelled(
				label + partner,
				select(choices(), who, (now) => Object.assign(seats, { [seat]: now })),
			),
			[NAMED, BESIDE_ME].includes(who) && labelled(`${label}'s name`, input),
		);
	}

	/** @param {Pub.FormField} field */
	function optionField({ key, title, about, value, choices }) {
		const take = (/** @type {typeof value} */ now) => choose(key, now);
		const isNumber = typeof value === "number";
		const onchange = withValue((text) => take(isNumber ? Number(text) : text));
		const pairs = choices.map(
			(each) => /** @type {[typeof value, string]} */ ([each.value, each.label]),
		);
		let control = h("input", { key: answers, value, onchange, inputmode: isNumber && "decimal" });
		if (choices.length) control = select(pairs, value, take);
		if (typeof value === "boolean") control = toggle(value, take);
		return h("", { key }, labelled(title, control, withoutCommands(about)));
	}

	/** @param {Pub.Form} plan */
	function start(plan) {
		const guests = plan.labels.map((_, n) => guestFor(whoIsIn(plan, n), n, names[n], plan.scored));
		// A number that was typed last is sent even if the pub has yet to answer it.
		const values = plan.fields.map(({ key, value }) => [key, chosen[key] ?? value]);
		device.set("game", game);
		device.set(`options:${game}`, chosen);
		send({
			type: "invite",
			game,
			options: Object.fromEntries(values),
			guests: guests.slice(scoring() ? 0 : 1),
			scorer: scoring(),
			open,
			fresh: true,
		});
	}

	/** @param {Pub.Form} plan */
	function fields(plan) {
		const changeable = plan.fields.filter((field) => field.choices.length !== 1);
		const [first, more] = [true, false].map((is) =>
			changeable.filter(({ key }) => GAMES[game].featured.includes(key) === is).map(optionField),
		);
		return form(
			() => start(plan),
			h("", first),
			plan.scored &&
				labelled(
					"I only score",
					toggle(scorer, (on) => (scorer = on)),
				),
			h(
				"",
				plan.labels.map((_, seat) => seatField(plan, seat)),
			),
			labelled(
				"Open to all",
				toggle(open, (on) => (open = on)),
				"Anyone may sit down or watch.",
			),
			h("details", h("summary", "More options"), more),
			h(".foot", h("button.main", `Start ${plan.summary}`)),
		);
	}

	const tabs = () =>
		Object.keys(GAMES).map((name) =>
			button(capital(facts.games[name].title), () => play(name), "", {
				"aria-pressed": name === game,
			}),
		);

	/** @param {Pub.ServerMessage} message */
	function receive(message) {
		if (message.type === "welcome") link.send({ type: "form", game, options: chosen });
		if (message.type === "form" && message.game === game) {
			// Whatever had to give way is forgotten, unless a later answer is still to come.
			for (const { key, value } of message.fields) {
				if (key in chosen && key !== Object.keys(chosen).at(-1)) chosen[key] = value;
			}
			shown = message;
		} else if (message.type === "refused" && message.request === "form") {
			const last = Object.keys(chosen).at(-1);
			answers += 1;
			if (last && delete chosen[last]) ask();
		}
	}

	openDialog("New table", () => [h(".row", tabs()), shown && fields(shown)], receive);
	play([wanted, device.get("game"), ...Object.keys(GAMES)].find((name) => name in GAMES));
}
