// Entering real darts: a visit's total, the questions at a finish, single darts, and corrections.
import { form, withValue } from "../shell/controls.js";
import { button, h } from "../shell/dom.js";
import { device } from "../shell/memory.js";
import { drawBoard } from "./board.js";
import { beds, sideOf } from "./words.js";

/** @import { Table } from "./words.js" */
/** @typedef {{ kind: "total", score: number, darts?: number, at_double?: number }} Total */

const COMMON_TOTALS = [26, 41, 45, 60, 81, 85, 100, 140];
const RINGS = { S: "Single", D: "Double", T: "Treble" };

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

export class Chalker {
	typed = "";
	/** Put back on the pad if the pub refuses it. */
	sent = "";
	ring = "S";
	/** @type {Total | null} It finishes the leg, and waits for an answer. */
	asked = null;
	/** @type {{ visit: number, darts: string[] } | null} */
	fixing = null;

	/** @param {Table} game */
	constructor(game) {
		this.game = game;
		this.ways = [...(game.options.variant === "x01" ? ["Total"] : []), "Board", "Keys"];
		const usual = device.get(`chalk:${game.options.variant}`);
		this.way = this.ways.includes(usual) ? usual : this.ways[0];
	}

	/** @param {Parameters<Table["play"]>[0]} entry */
	enter(entry) {
		const { game, fixing } = this;
		if (game.pending) return;
		game.play(fixing ? { kind: "fix", visit: fixing.visit, to: entry } : entry);
		[this.sent, this.typed, this.ring, this.asked, this.fixing] = [this.typed, "", "S", null, null];
	}

	/** @param {string} bed */
	dart(bed) {
		this.ring = "S";
		if (!this.fixing) this.enter({ kind: "chalk", darts: [bed] });
		else if (this.fixing.darts.push(bed) === 3) this.enter({ kind: "chalk", ...this.darts() });
	}

	darts() {
		return { darts: this.fixing?.darts };
	}

	/** Asks only where there is a choice. @param {Total} total */
	total(total) {
		const { public: view, options } = this.game;
		const finishes = total.score === view.scores[sideOf(this.game, view.turn ?? 0)];
		const fewest = view.fewest_darts;
		if (this.fixing || !finishes || !fewest) return this.enter(total);
		if (!total.darts && fewest === 3) total.darts = 3;
		if (total.darts && (total.darts === fewest || !options.double_out)) return this.enter(total);
		this.asked = total;
	}

	/** @param {Total} total */
	#question(total) {
		const fewest = this.game.public.fewest_darts ?? 1;
		const answers = total.darts ? range(1, total.darts - fewest + 1) : range(fewest, 3);
		/** @param {number} n */
		const answer = (n) => () =>
			total.darts ? this.enter({ ...total, at_double: n }) : this.total({ ...total, darts: n });
		return h(
			".question",
			h("h2", { role: "alert" }, total.darts ? "How many were at a double?" : "How many darts?"),
			h(
				".row",
				answers.map((n) => button(n, answer(n), ".main", { "data-start": true })),
			),
			button("Back", () => (this.asked = null)),
		);
	}

	/** @param {boolean} disabled */
	#pad(disabled) {
		/** @param {string} text */
		const type = (text) => (this.typed = text.replace(/\D/g, "").slice(0, 3));
		const digit = (/** @type {number} */ n) => button(n, () => type(this.typed + n), ".digit");
		const total = (/** @type {number} */ score) => this.total({ kind: "total", score });
		const common = COMMON_TOTALS.map((n) => button(n, () => total(n), ".common", { disabled }));
		const input = h("input", {
			value: this.typed,
			oninput: withValue(type),
			// The pad is the keyboard.
			inputmode: "none",
			placeholder: "Scored",
			"aria-label": "The visit's total",
			"data-start": true,
		});
		return form(
			() => this.typed && !disabled && total(Number(this.typed)),
			input,
			[0, 1, 2].map((row) => [
				common[row],
				range(3 * row + 1, 3 * row + 3).map(digit),
				common[row + 4],
			]),
			common[3],
			button("⌫", () => type(this.typed.slice(0, -1)), ".digit", { "aria-label": "Erase" }),
			digit(0),
			h("button.main", { disabled: disabled || !this.typed }, "Enter"),
			common[7],
		);
	}

	/** @param {boolean} disabled */
	#keys(disabled) {
		/** @param {string} bed */
		const key = (bed) => button(beds(bed), () => this.dart(bed), "", { disabled });
		const rings = Object.entries(RINGS).map(([ring, name]) =>
			button(name, () => (this.ring = ring), "", {
				"aria-pressed": ring === this.ring,
				"data-start": true,
			}),
		);
		return h(
			".keys",
			h(".row", rings),
			range(1, 20).map((number) => key(this.ring + number)),
			h(".row", ["S25", "D25", "MISS"].map(key)),
		);
	}

	draw() {
		const { game, fixing, way } = this;
		if (this.asked) return h(".entry", this.#question(this.asked));
		const disabled = !fixing && (game.actingSeat === undefined || game.public.simulated);
		const take = disabled ? undefined : (/** @type {string} */ bed) => this.dart(bed);
		const board = () => drawBoard(fixing ? [] : game.public.darts, "", take);
		const entry =
			way === "Total" ? this.#pad(disabled) : way === "Keys" ? this.#keys(disabled) : board();
		return [h(".entry", entry), h(".actions", this.#actions(disabled))];
	}

	/** @param {boolean} disabled */
	#actions(disabled) {
		const { game, fixing, way, ways } = this;
		const turnTo = (/** @type {string} */ other) => () =>
			(this.way = device.set(`chalk:${game.options.variant}`, other));
		const done = () => this.enter({ kind: "chalk", ...this.darts() });
		return [
			fixing ? button("Cancel", () => (this.fixing = null)) : undoButton(game),
			fixing?.darts.length
				? button(`Done: ${beds(fixing.darts.join(" "))}`, done, ".commit")
				: [
						way === "Total" && button("Bust", () => this.enter({ kind: "bust" }), "", { disabled }),
						way === "Board" && button("Miss", () => this.dart("MISS"), "", { disabled }),
						ways.map((other) => other !== way && button(other, turnTo(other))),
					],
		];
	}
}

/** @param {Table} game */
export const undoButton = (game) =>
	button("Undo", () => game.play({ kind: "undo" }), "", { disabled: !game.public.can_undo });
