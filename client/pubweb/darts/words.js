import facts from "../facts.js";

/** @typedef {import("../shell/game.js").Game<Pub.DartsView, Pub.DartsOptions>} Table */

/** As players say them. @param {string} text */
export const beds = (text) =>
	text
		.replaceAll("D25", "Bull")
		.replace(/\bS(?=\d)/g, "")
		.replaceAll("MISS", "Miss");

/** @param {Pub.DartView} dart */
export const dartName = (dart) => (dart.bounced ? "Bounce" : beds(dart.text).replace("=", ""));

/** @param {Table} game @param {number} seat */
export const sideOf = (game, seat) => game.table.sides?.[seat] ?? seat;

/** @param {Table} game @param {number} side */
export const seatsOf = (game, side) =>
	[...game.table.seats.keys()].filter((seat) => sideOf(game, seat) === side);

/** @param {Table} game @param {number} side */
export const sideName = (game, side) => seatsOf(game, side).map(game.nameOf, game).join(" & ");

/** What the thrower should go for. @param {Table} game */
export function target({ public: view, options }) {
	const route = beds(view.hint.join(" "));
	if (view.phase === "diddle") return "Nearest the bull";
	if (view.rounds && view.phase === "play") {
		const round = view.round ?? 0;
		return `Round ${round + 1} of ${view.rounds.length}: ${view.rounds[round]}`;
	}
	if (!route || view.phase !== "play") return "";
	if (options.variant === "x01") return view.hint_finishes ? `Out: ${route}` : `Go for ${route}`;
	return `Go for ${options.variant === "killer" ? route : route.replace(/^[DT]/, "")}`;
}

/** What a side's score alone does not say. @param {Table} game @param {number} side */
export function stateOf({ public: view, options }, side) {
	if (view.numbers) {
		return `${view.opened[side] && view.scores[side] ? "Killer, on" : "On"} D${view.numbers[side]}`;
	}
	return options.variant === "x01" && !view.opened[side] ? "Needs a double" : "";
}

/** @param {Table} game @param {number} score */
export const shownScore = ({ options }, score) =>
	score <= 0 && facts.darts.canGoOut.includes(options.variant) ? "Out" : score;

/** Who won the last leg, and how. @param {Table} game */
export const lastLeg = (game) =>
	game.public.last?.summary.replace(/\{(\d+)\}/g, (_, seat) => game.nameOf(+seat)) ?? "";
