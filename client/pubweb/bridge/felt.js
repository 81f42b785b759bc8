// What lies on the table: the hands, the trick, and a finished deal.
import { drawCard, drawTrick, plate, rankOf, sign } from "../cards/cards.js";
import { h } from "../shell/dom.js";
import { drawCall, inSigns, SEATS, SIDES, vulnerability } from "./words.js";

/** @import { Picker } from "../cards/picker.js" @import { Table } from "./screen.js" */

const PLACES = ["near", "left", "far", "right"];
/** @type {Record<string, string>} Trumps first, and then red and black by turns. */
const SUIT_ORDER = { H: "HSDC", D: "DSHC", C: "CHSD" };

/** @param {Table} game */
export const bottomOf = (game) => game.seat ?? 2;

/** With no room to hold the cards up, as every hand may be on view. @param {Table} game */
export const isSpread = (game) => game.public.phase === "claim" || Boolean(game.private?.hands);

/** @param {Table} game @param {number} seat @returns {string[] | null | undefined} */
function cardsOf(game, seat) {
	const [{ declarer, dummy }, own] = [game.public, game.private];
	if (own?.hands) return own.hands[seat];
	if (seat === game.seat) return own?.hand;
	if (seat === declarer) return own?.declarer_hand;
	return (seat + 2) % 4 === declarer ? dummy : null;
}

/** In two halves, which a narrow screen puts in two rows.
 * @param {Table} game @param {number} seat @param {Picker} picker */
export function drawHand(game, seat, picker) {
	const { contract, phase, turn } = game.public;
	const [cards, order] = [cardsOf(game, seat), SUIT_ORDER[contract?.[1] ?? ""] ?? "SHCD"];
	const asked = game.mayMove && phase === "play" && turn === seat;
	/** @param {string} suit */
	const drawSuit = (suit) =>
		cards
			?.filter((card) => card[0] === suit)
			.map((card) =>
				drawCard(card, picker.offer(card, asked && Boolean(game.private?.legal?.includes(card)))),
			);
	const halves = [order.slice(0, 2), order.slice(2)].map((suits) =>
		h("", [...suits].map(drawSuit)),
	);
	const label = seat === game.seat ? "Your hand" : `${SEATS[seat]}'s hand`;
	return cards && h(".hand", { class: { asked }, role: "group", "aria-label": label }, halves);
}

/** @param {string[] | null | undefined} cards */
const diagram = (cards) =>
	cards &&
	h(
		".diagram.paper",
		[..."SHDC"].map((suit) => [
			sign(suit),
			h(
				"b",
				cards
					.filter((card) => card[0] === suit)
					.map(rankOf)
					.join(" ") || "–",
			),
		]),
	);

/** @param {Table} game @param {(seat: number, place: number) => Child} cards @param {Child} middle
 * @param {{ vulnerable: boolean[], declarer: number | null, turn?: number | null }} deal */
function round(game, cards, middle, { vulnerable, declarer, turn }) {
	const seats = PLACES.map((name, place) => {
		const seat = (bottomOf(game) + place) % 4;
		const chip = h("span.chip", { class: { vulnerable: vulnerable[seat % 2] } }, SEATS[seat][0]);
		const role = seat === declarer ? "declarer" : (seat + 2) % 4 === declarer && "dummy";
		return h(
			`.${name}`,
			h(".who", plate(game, seat, seat === turn, chip), h("small", role)),
			cards(seat, place),
		);
	});
	return h(".round", seats, middle);
}

/** @param {Table} game @param {Picker} picker @param {Child} [middle] In place of the trick. */
export function drawPlay(game, picker, middle) {
	const trick = h(".ring", middle || drawTrick(game, game.public, bottomOf(game)));
	/** @param {number} seat @param {number} place */
	const cards = (seat, place) =>
		place % 2 || isSpread(game) ? diagram(cardsOf(game, seat)) : drawHand(game, seat, picker);
	return round(game, cards, trick, game.public);
}

/** @param {Table} game @param {Pub.FinishedDeal} last */
export function drawFinished(game, last) {
	// In PBN: `N:AK2.QJ..T98 ...`.
	const written = last.hands.slice(2).split(" ");
	const first = "NESW".indexOf(last.hands[0]);
	/** @param {number} seat */
	const cards = (seat) =>
		written[(seat - first + 4) % 4]
			.split(".")
			.flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank));
	const trick = { plays: last.last_trick, leaders: [last.last_leader ?? 0] };
	return round(
		game,
		(seat) => diagram(cards(seat)),
		h(".ring", drawTrick(game, trick, bottomOf(game))),
		last,
	);
}

/** @param {Table} game @param {Pub.FinishedDeal} last */
export function drawResult(game, last) {
	const points = SIDES.flatMap((name, side) => {
		const entries = game.public.sheet.filter(
			(entry) => entry[0] === last.deal && entry[1] === side,
		);
		return entries.length ? `${name} +${entries.reduce((sum, entry) => sum + entry[2], 0)}` : [];
	});
	const lines = [points.join(", "), last.comparison?.summary, last.field?.summary];
	return h(
		".paper.result",
		game.over && h("h2", game.events.at(-1)),
		h(game.over ? "p" : "h2", inSigns(last.summary)),
		lines.map((line) => h("p", inSigns(line ?? ""))),
	);
}

/** @param {Table} game @param {boolean} finished */
export function drawFacts(game, finished) {
	const { deal, board, vulnerable, contract, declarer, tricks, score, total } = game.public;
	const ours = bottomOf(game) % 2;
	const sides = game.seat === undefined ? SIDES : ["We", "They"];
	/** @param {string} title @param {Child} value */
	const fact = (title, value) => h("", h("small", title), h("b", value));
	/** @param {string} title @param {number[]} figures */
	const pair = (title, figures) =>
		fact(
			title,
			sides.map((name, n) => [h("i", ` ${name} `), figures[(ours + n) % 2]]),
		);
	const duplicate = game.options.scoring === "duplicate";
	if (finished) return h(".facts", pair("Total", total));
	return h(
		".facts",
		fact(duplicate ? `Board ${board ?? deal}` : `Deal ${deal}`, [
			h("i", "Vul "),
			vulnerability(vulnerable),
		]),
		contract
			? fact("Contract", [h("span.chip", drawCall(contract)), ` ${SEATS[declarer ?? 0][0]}`])
			: pair("Total", total),
		contract ? pair("Tricks", tricks) : !duplicate && pair("This game", score),
	);
}
