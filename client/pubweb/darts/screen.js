import facts from "../facts.js";
import { banner, closeDialog, tell } from "../shell/app.js";
import { grid, select } from "../shell/controls.js";
import { button, h } from "../shell/dom.js";
import { drawBoard } from "./board.js";
import { Chalker, undoButton } from "./chalker.js";
import { flicks } from "./flick.js";
import { drawFigures, drawScores, drawVisit } from "./scores.js";
import { beds } from "./words.js";

/** @import { Table } from "./words.js" */

export const sign = "◎";
export const featured = ["variant", "start", "double_in", "throw", "players", "legs"];
export const editions = ["darts/2"];
export const shared = true;
/** @type {[string, string][]} */
export const robots = [30, 45, 60, 80].map((average) => [`${average}`, `averages ${average}`]);

const HELP = {
	chalk:
		"Enter each visit's total, or tap each dart on the board or the keys. Undo rubs out the last entry, and under Score any visit of this leg can be corrected.",
	simulated:
		"Tap a bed to aim at it. Then flick straight up the board, briskly, or press Throw for a steady throw with a fixed scatter. The board's rings are drawn wider than they are.",
};

/** @param {Table} game @returns {GameScreen} */
export function open(game) {
	const chalker = new Chalker(game);
	const isReal = game.options.throw === "chalk";
	/** My own aim stands for as long as the hint that it replaced does. */
	let instead = { of: "", bed: "" };
	let thrown = game.public.thrown;
	const hinted = () => game.public.hint[0] ?? "T20";
	const aim = () => (instead.of === hinted() ? instead.bed : hinted());
	const aimAt = (/** @type {string} */ bed) => (instead = { of: hinted(), bed });
	const flicking = flicks((release) => {
		if (!game.mayMove) return;
		if (release) game.play({ kind: "throw", aim: aim(), release });
		else tell("Flick well up the board, and let go while still moving.");
	});

	function drawThrow() {
		const mine = game.actingSeat !== undefined;
		/** @type {[string, string][]} */
		const choices = facts.darts.beds.map((bed) => [bed, `Aim: ${beds(bed)}`]);
		const steady = () => game.play({ kind: "throw", aim: aim() });
		const take = (/** @type {string} */ bed) => bed !== "MISS" && aimAt(bed);
		return [
			h(".entry.flick", flicking, drawBoard(game.public.darts, mine ? aim() : "", take)),
			game.seat !== undefined &&
				h(
					".actions",
					select(choices, aim(), aimAt, { "aria-label": "Aim", disabled: !mine }),
					button("Throw", steady, ".commit", { disabled: !mine, "data-start": true }),
				),
		];
	}

	function drawEntry() {
		if (game.over && !chalker.fixing) {
			const undo = isReal && game.seat !== undefined && !game.table.event && undoButton(game);
			return [h(".entry", h(".paper", drawFigures(game))), h(".actions", undo)];
		}
		if (game.public.phase === "who_won" && game.mayMove) {
			const names = game.table.seats.map((_, seat) =>
				button(game.nameOf(seat), () => game.play({ kind: "first", seat }), ".main"),
			);
			return h(".entry", h(".question", h("h2", "Who was nearest the bull?"), names));
		}
		return isReal && game.seat !== undefined ? chalker.draw() : drawThrow();
	}

	function drawVisits() {
		const rows = (game.public.visits ?? []).map(([visit, seat, , left, , text, real]) => {
			const correct = () => {
				chalker.fixing = { visit, darts: [] };
				closeDialog();
			};
			const props = { "aria-label": `Correct visit ${visit}` };
			const may = real && game.seat !== undefined && !game.over;
			const entered = beds(text).replace(/^=|\/.*/g, "");
			return [game.nameOf(seat), entered, left, may && button("Correct", correct, "", props)];
		});
		return rows.length > 0 && grid(["This leg", "Threw", "Score", ""], rows.reverse());
	}

	const scores = () => [drawScores(game), drawVisit(game)];
	return {
		draw: () => h(".felt.oche", h(".slate", scores()), h(".play", drawEntry())),
		scoreboard: () => h(".slate", scores()),
		sheet: () => [drawFigures(game), drawVisits()],
		banner: () => chalker.fixing && banner(`Enter visit ${chalker.fixing.visit} as it should be.`),
		task: () => (game.public.phase === "who_won" ? "who was nearest?" : "throw"),
		inSigns: beds,
		help: HELP[game.options.throw],
		rules: [game.options.variant],
		changed() {
			if (thrown !== game.public.thrown) chalker.asked = null;
			thrown = game.public.thrown;
		},
		receive(message) {
			if (message.type === "refused" && message.request === "move") chalker.typed ||= chalker.sent;
		},
	};
}
