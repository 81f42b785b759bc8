import { cardsInSigns, SIGNS, SUITS, sign } from "../cards/cards.js";

export const SEATS = ["North", "East", "South", "West"];
export const SIDES = ["N-S", "E-W"];
/** @type {Record<string, string>} */
export const CALLS = { P: "Pass", X: "Double", XX: "Redouble" };

/** A call, or a contract such as `4SX`. @param {string} call @returns {Child} */
export function drawCall(call) {
	if (call in CALLS) return call === "P" ? "Pass" : call;
	return [call[0], call[1] === "N" ? "NT" : sign(call[1]), call.slice(2)];
}

/** For a screen reader. @param {string} call */
export const spokenCall = (call) =>
	CALLS[call] ?? (call[1] === "N" ? `${call}T` : `${call[0]} ${SUITS[call[1]]}`);

/** @param {string} text */
export const inSigns = (text) =>
	cardsInSigns(text).replace(
		/\b([1-7])([SHDCN])(X{0,2})\b/g,
		(_, level, strain, risk) => level + (SIGNS[strain] ?? "NT") + risk,
	);

/** @param {boolean[]} vulnerable */
export const vulnerability = ([ns, ew]) => (ns ? (ew ? "both" : "N-S") : ew ? "E-W" : "none");
