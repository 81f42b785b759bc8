import { sign, spoken } from "../cards/cards.js";
import facts from "../facts.js";
import { grid } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted, listed, signed } from "../shell/words.js";

/** @import { Table } from "./screen.js" */

/** @param {Table} game @param {number} side */
const namesOf = (game, side) =>
	game.table.seats.flatMap((_, seat) =>
		game.table.sides?.[seat] === side ? game.nameOf(seat) : [],
	);

/** @param {Table} game @param {{ tricks: number[], high_side: number | null }} hand */
export function drawScores(game, { tricks, high_side }) {
	const sides = game.public.scores.map((score, side) => {
		const green = score >= game.options.target - facts.greenSpan;
		const high = side === high_side;
		const taken = `${counted(tricks[side], "trick")}${high ? " and high card" : ""}${green ? ", on the green" : ""}`;
		return h(
			"",
			{ class: { green } },
			h("small", namesOf(game, side).join(" & ")),
			h("b", score),
			h("sup", game.public.marks[side]),
			h("span", { role: "img", "aria-label": taken }, "●".repeat(tricks[side]), high && "★"),
		);
	});
	return h(".scores", sides);
}

/** @param {Table} game @param {Pub.FinishedHand | null} hand */
export function drawResult(game, hand) {
	const { winners, scores, debts } = game.public;
	const names = winners.flatMap((side) => namesOf(game, side));
	const verb = winners.length > 1 ? "tie" : names.length > 1 ? "win" : "wins";
	const lines = game.over ? [`${listed(names)} ${verb} with ${scores[winners[0]]}.`] : [];
	if (hand) {
		const bidder = hand.bidder ?? 0;
		const took = hand.took[game.table.sides?.[bidder] ?? 0];
		lines.push(
			`${game.nameOf(bidder)} ${hand.made ? "makes" : "is set"} ${hand.bid}, taking ${took}.`,
		);
		if (hand.high_card)
			lines.push(
				`High card: ${game.nameOf(hand.high_seat ?? 0)}, with the ${spoken(hand.high_card)}.`,
			);
	}
	debts.forEach(([lost = 0, sets = 0, thirties = 0], side) => {
		const [owed, who] = [lost + sets + thirties, namesOf(game, side)];
		const owes = `${listed(who)} ${who.length > 1 ? "owe" : "owes"} ${owed}`;
		if (owed) lines.push(`${owes}: game ${lost}, sets ${sets}, thirties ${thirties}.`);
	});
	return h(
		".paper.result",
		lines.map((line, place) => h(place ? "p" : "h2", line)),
	);
}

/** @param {Table} game */
export function drawSheet(game) {
	const { sheet, scores, marks } = game.public;
	const rows = sheet.map(([bidder, bid, trumps, points, earned]) => [
		[h("small", game.nameOf(bidder)), bid, sign(trumps)],
		...points.map((each, side) => [signed(each), h("sup", earned[side])]),
	]);
	const totals = scores.map((score, side) => h("b", score, h("sup", marks[side])));
	const heads = scores.map((_, side) => listed(namesOf(game, side)));
	return [
		grid(["Bid", ...heads], [...rows, [h("b", "Total"), ...totals]]),
		h("p.dim", `Game is ${game.options.target}. S is a set, and T is all thirty.`),
		game.over && drawResult(game, null),
	];
}
