// The auction, the bidding box, and all that is said about the calls.
import { app, banner, closeDialog, link, openDialog } from "../shell/app.js";
import { focus, form, labelled, withValue } from "../shell/controls.js";
import { button, h } from "../shell/dom.js";
import { CALLS, drawCall, inSigns, SEATS, spokenCall } from "./words.js";

/** @import { Picker } from "../cards/picker.js" @import { Table } from "./screen.js" */

export class Auction {
	/** @type {string | null} What my next call means, if it is to be alerted. */
	alert = null;
	/** @type {Map<string, string>} The robots' readings, by `#place` or by a call that I might make. */
	#readings = new Map();

	/** @param {Table} game @param {Picker} picker */
	constructor(game, picker) {
		this.game = game;
		this.picker = picker;
	}

	movedOn() {
		this.#readings.clear();
		this.alert = null;
	}

	/** @param {Pub.ServerMessage} message */
	receive(message) {
		const readings = this.#readings;
		if (message.type === "welcome") readings.clear();
		if (message.type === "explanation" && readings.has(message.subject)) {
			readings.set(message.subject, inSigns(message.text));
		}
		if (message.type !== "refused" || message.request !== "explain") return false;
		for (const [subject, text] of readings) readings.set(subject, text || message.reason);
		return true;
	}

	/** @param {string} subject */
	#reading(subject) {
		if (
			!this.#readings.has(subject) &&
			link.send({ type: "explain", seat: this.game.seat, subject })
		) {
			this.#readings.set(subject, "");
		}
		return this.#readings.get(subject);
	}

	/** @param {number} place */
	#caller = (place) => (this.game.public.dealer + place) % 4;

	#alerts = () => new Map(this.game.private?.alerts?.map(([place, text]) => [place, text]));

	draw() {
		const { game } = this;
		const { calls, dealer, vulnerable, turn, phase } = game.public;
		// From my left, so that my own calls are on the right.
		const first = ((game.seat ?? 2) + 1) % 4;
		const heads = [0, 1, 2, 3].map((column) => {
			const seat = (first + column) % 4;
			const name = h("small", game.nameOf(seat), " ", h("em", game.remarkOn(seat)));
			return h("th", { class: { vulnerable: vulnerable[seat % 2] } }, SEATS[seat], name);
		});
		const alerts = this.#alerts();
		const cells = [
			...Array((dealer - first + 4) % 4).fill(null),
			...calls.map((call, place) =>
				button(
					[drawCall(call), alerts.has(place) && "!"],
					() => this.explain(place),
					`.call.is${call in CALLS ? call : "Bid"}`,
					{
						class: { alerted: alerts.has(place) },
						"aria-label": `${SEATS[this.#caller(place)]}: ${spokenCall(call)}${alerts.has(place) ? ", alerted" : ""}`,
					},
				),
			),
			phase === "auction" && turn !== null && h("b.call.next", { mount: showNext }, "?"),
		];
		const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) =>
			h(
				"tr",
				cells.slice(4 * row, 4 * row + 4).map((cell) => h("td", cell)),
			),
		);
		return h(".auction.paper", h("table", { "aria-label": "Auction" }, h("tr", heads), rows));
	}

	/** What my selected call would mean, or else the latest alert. */
	#meaning() {
		const { game, picker } = this;
		const { hints, hints_against_people } = game.options;
		const people = game.table.seats.some(
			(seat, n) => !seat.robot && n % 2 !== (game.seat ?? 0) % 2,
		);
		if (picker.chosen && game.mayMove && hints && (hints_against_people || !people)) {
			return this.#reading(picker.chosen);
		}
		const [place, text] = [...this.#alerts()].at(-1) ?? [];
		if (place === undefined) return "Tap a call in the auction to see what it means.";
		return [
			`${SEATS[this.#caller(place)]} alerts `,
			drawCall(game.public.calls[place]),
			text && `: ${text}`,
		];
	}

	drawBox() {
		const { game, picker, alert } = this;
		const legal = (game.mayMove && game.private?.legal) || [];
		/** @param {string} call */
		const choice = (call) =>
			h(
				`button.choice.is${call}`,
				{ ...picker.offer(call, legal.includes(call)), "aria-label": spokenCall(call) },
				drawCall(call),
			);
		const lowest = game.public.calls.filter((call) => !(call in CALLS)).at(-1) ?? "1";
		const levels = [..."1234567"].filter((level) => `${level}N` !== lowest && level >= lowest[0]);
		const flip = () => (this.alert = alert === null ? "" : null);
		const input = h("input", {
			"aria-label": "What it means",
			placeholder: "What it means, for the opponents",
			maxlength: 400,
			mount: focus,
			oninput: withValue((text) => (this.alert = text)),
		});
		const label = CALLS[picker.chosen] ?? `Bid ${inSigns(picker.chosen)}`;
		return h(
			".box",
			{ role: "group", "aria-label": "Bidding box" },
			alert === null ? h("p.meaning", { "aria-live": "polite" }, this.#meaning()) : input,
			h(".actions", Object.keys(CALLS).map(choice)),
			h(
				".bids",
				{ key: levels[0] },
				levels.map((level) => [..."CDHSN"].map((strain) => choice(level + strain))),
			),
			h(
				".actions",
				button("Alert", flip, "", { "aria-pressed": alert !== null, disabled: !game.mayMove }),
				picker.button(alert === null || !picker.chosen ? label : `${label}, alerted`, game.mayMove),
			),
		);
	}

	/** @param {number} place */
	explain(place) {
		const { game } = this;
		const [seat, call, deal] = [this.#caller(place), game.public.calls[place], game.public.deal];
		const { mine, seats } = game.table;
		const mayAsk = game.seat !== undefined && seat % 2 !== game.seat % 2 && !seats[seat].robot;
		const answer = form(
			({ text }) => [game.play({ kind: "alert", place, text }, seat), closeDialog()],
			labelled("It means", h("input", { name: "text", maxlength: 400, required: true })),
			h(".row", h("button.main", "Tell the opponents")),
		);
		openDialog(`${SEATS[seat]}'s ${inSigns(CALLS[call] ?? call)}`, () => {
			if (game.public.deal !== deal || game.public.calls[place] !== call)
				return "That call is gone.";
			const said = this.#alerts().get(place);
			return [
				h(
					"p",
					said === undefined
						? this.#reading(`#${place}`)
						: `Alerted: ${said || "not yet explained."}`,
				),
				mayAsk &&
					button(`Ask ${game.nameOf(seat)}`, () => [
						game.play({ kind: "ask", place }),
						closeDialog(),
					]),
				mine.includes(seat) && answer,
			];
		});
	}

	question() {
		const [place] = this.game.private?.asked ?? [];
		if (place === undefined || app.dialog) return null;
		const asks = [
			"An opponent asks what your ",
			drawCall(this.game.public.calls[place]),
			" means.",
		];
		return banner(
			asks,
			button("Answer", () => this.explain(place), ".main"),
		);
	}
}

/** @param {HTMLElement} node */
const showNext = (node) => node.closest(".auction")?.scrollTo(0, node.offsetTop + 999);
