import { h } from "../shell/dom.js";

/** @import { Game } from "../shell/game.js" */

/** @type {Record<string, string>} The selector after each keeps a phone from drawing an emoji. */
export const SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
/** @type {Record<string, string>} */
export const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };

/** @param {string} card */
export const rankOf = (card) => card[1].replace("T", "10");

/** @param {string} card */
export const spoken = (card) => `${RANKS[card[1]] ?? card[1]} of ${SUITS[card[0]]}`;

/** @param {string} text */
export const cardsInSigns = (text) =>
	text.replace(/\b[SHDC][2-9TJQKA]\b/g, (card) => SIGNS[card[0]] + rankOf(card));

/** @param {string} suit */
export const sign = (suit) =>
	h(`span.${suit}`, { role: "img", "aria-label": SUITS[suit] }, SIGNS[suit]);

/** With an `onclick` it is a button. @param {string} card @param {Record<string, unknown>} props */
export const drawCard = (card, props = {}) =>
	h(
		`${props.onclick ? "button" : "span"}.card.${card[0]}`,
		{ key: card, role: !props.onclick && "img", "aria-label": spoken(card), ...props },
		h("b", rankOf(card)),
		h("span", SIGNS[card[0]]),
		h("i", SIGNS[card[0]]),
	);

/** Where a seat is round a table of so many, with `bottom` nearest.
 * @param {number} seat @param {number} bottom @param {number} players */
export function placeOf(seat, bottom, players) {
	const angle = (2 * Math.PI * (seat - bottom)) / players;
	return { "--x": (-Math.sin(angle)).toFixed(2), "--y": Math.cos(angle).toFixed(2) };
}

/** By default the latest that has been led to, which stays in view once it is won.
 * @param {Game<any, any>} game @param {{ plays: string[], leaders: number[] }} hand
 * @param {number} bottom @param {number | null} [winning] */
export function drawTrick(game, { plays, leaders }, bottom, winning, back = 0) {
	const players = game.table.seats.length;
	const number = Math.ceil(plays.length / players) - 1 - back;
	const cards = plays.slice(number * players, (number + 1) * players).map((card, place) => {
		const seat = (leaders[number] + place) % players;
		const best = seat === (leaders[number + 1] ?? winning);
		return drawCard(card, {
			class: { best },
			style: placeOf(seat, bottom, players),
			"aria-label": `${game.nameOf(seat)}: ${spoken(card)}${best ? ", best" : ""}`,
		});
	});
	const won = number + 1 < leaders.length;
	return h(".trick", { class: { won }, role: "group", "aria-label": "Trick" }, cards);
}

/** @param {Game<any, any>} game @param {number} seat @param {boolean} lit @param {Child[]} more */
export const plate = (game, seat, lit, ...more) =>
	h(".plate", { class: { lit } }, more, h("b", game.nameOf(seat)), h("em", game.remarkOn(seat)));
