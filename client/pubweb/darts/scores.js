import facts from "../facts.js";
import { grid } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import {
	dartName,
	lastLeg,
	seatsOf,
	shownScore,
	sideName,
	sideOf,
	stateOf,
	target,
} from "./words.js";

/** @import { Table } from "./words.js" */

const MARKS = ["·", "/", "✕", "⊗"];
/** @type {[string, (figures: Pub.Figures) => Child][]} */
const FIGURES = [
	["Darts", (own) => own.darts_charged ?? own.darts],
	["Average", (own) => own.average?.toFixed(1)],
	["First nine", (own) => own.first_nine?.toFixed(1)],
	["Checkout %", (own) => own.checkout_percent?.toFixed(0)],
	["100+, 140+, 180", (own) => own.tons?.join(", ")],
	["Best leg", (own) => own.best_leg],
	["Highest finish", (own) => own.highest_finish],
	["Marks a round", (own) => own.marks_per_round?.toFixed(2)],
	["Hit %", (own) => own.hit_percent?.toFixed(0)],
	["Best score", (own) => own.best_score],
	["Shanghais", (own) => own.shanghais],
	["Lives taken", (own) => own.lives_taken],
];

/** @param {Table} game @param {number} side */
function isLit(game, side) {
	const { turn, winners } = game.public;
	return turn === null ? winners.includes(side) : sideOf(game, turn) === side;
}

/** @param {Table} game @param {number} side */
function tally({ options, public: view }, side) {
	const legs = (options.legs > 1 || options.sets > 1) && counted(view.legs[side], "leg");
	return [options.sets > 1 && counted(view.sets[side], "set"), legs].filter(Boolean).join(", ");
}

/** @param {Table} game @param {number} side */
function drawSide(game, side) {
	const view = game.public;
	const seats = seatsOf(game, side);
	const { average } = view.figures[seats[0]];
	const remark = seats.map(game.remarkOn, game).find(Boolean);
	const usual = seats.length === 1 && average !== undefined && `avg ${average.toFixed(1)}`;
	const first = seats.includes(view.first ?? -1) && view.scores.length > 1;
	const chalk = view.chalk.filter((line) => line[0] === side).reverse();
	return h(
		".side",
		{ class: { lit: isLit(game, side) } },
		h(
			"b",
			first && h("i", { role: "img", "aria-label": "threw first" }, "• "),
			sideName(game, side),
		),
		h("strong", shownScore(game, view.scores[side])),
		h(
			"span",
			[tally(game, side), stateOf(game, side) || usual, remark].filter(Boolean).join(" · "),
		),
		h(
			".chalk",
			chalk.map(([, scored, left, bust]) => h("p", h("span", bust ? "bust" : scored), left)),
		),
	);
}

/** @param {Table} game */
function drawCricket(game) {
	const { marks, scores } = game.public;
	const rows = scores.map((score, side) => [
		h(
			"b",
			{ class: { lit: isLit(game, side) } },
			sideName(game, side),
			h("small", tally(game, side)),
		),
		...marks[side].map((n) =>
			h("span", { role: "img", "aria-label": counted(n, "mark") }, MARKS[n]),
		),
		h("strong", score),
	]);
	const numbers = facts.darts.cricket.map((number) => (number > 20 ? "B" : number));
	return grid(["", ...numbers, ""], rows, ".cricket");
}

/** @param {Table} game */
export function drawScores(game) {
	const { variant } = game.options;
	const sides = game.public.scores.length;
	if (variant === "practice") return h(".sides");
	if (variant === "cricket") return h(".sides", drawCricket(game));
	return h(
		".sides",
		{ class: { many: sides > 2 }, style: { "--across": sides > 4 ? Math.ceil(sides / 2) : sides } },
		game.public.scores.map((_, side) => drawSide(game, side)),
	);
}

/** The darts in the board, and what is next. @param {Table} game */
export function drawVisit(game) {
	const { darts, ending, call } = game.public;
	const said = ending === "won" ? lastLeg(game) : ending === "bust" ? "Bust" : call;
	return h(
		".visit",
		h(
			"p",
			{ class: { past: Boolean(ending) } },
			darts.map((dart) => h("span", dartName(dart))),
		),
		h("b", !game.over && target(game)),
		said && h("em", said),
	);
}

/** @param {Table} game */
export function drawFigures(game) {
	const { figures } = game.public;
	const rows = FIGURES.map(([label, read]) => [label, ...figures.map(read)]);
	return grid(
		["", ...figures.map((_, seat) => game.nameOf(seat))],
		rows.filter((row) => row.slice(1).some((cell) => cell !== undefined)),
		".figures",
	);
}
