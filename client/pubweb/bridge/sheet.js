import { grid } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { signed } from "../shell/words.js";
import { drawCall, inSigns, SEATS, SIDES, vulnerability } from "./words.js";

/** @param {Pub.BridgePublic} view @param {boolean} duplicate */
export function drawSheet(view, duplicate) {
	const field = view.last?.field;
	const lines = field?.traveller.lines.map(({ ns, ew, result, score, points }) => [
		ns,
		ew,
		inSigns(result),
		score,
		points[0],
	]);
	return [
		duplicate ? scoreCard(view) : rubberSheet(view),
		lines && [h("p", field?.summary), grid([...SIDES, "Result", "Score", "Points"], lines)],
	];
}

/** @param {Pub.BridgePublic} view */
function rubberSheet({ sheet, total }) {
	/** @param {number} game 0 is above the line. */
	const row = (game) =>
		[0, 1].map((side) => {
			const entries = sheet.filter((entry) => entry[1] === side && (entry[4] ?? 0) === game);
			// As on paper, the figures above the line are written upwards from it.
			if (!game) entries.reverse();
			return entries.map(([, , points, label]) => h("p", h("small", inSigns(label)), points));
		});
	const games = Math.max(1, ...sheet.map((entry) => entry[4] ?? 0));
	const rows = Array.from({ length: games + 1 }, (_, game) => row(game));
	return grid(SIDES, [...rows, total.map((points) => h("p", "Total", h("b", points)))], ".rubber");
}

/** @param {Pub.BridgePublic} view */
function scoreCard({ results = [], comparisons, total }) {
	/** @param {number | undefined} imps */
	const swing = (imps) => (comparisons ? [imps !== undefined && signed(imps)] : []);
	const rows = results.map(
		([deal, board, , vulnerable, contract, declarer, lead, tricks, score]) => [
			board,
			vulnerability(vulnerable),
			[drawCall(contract), declarer !== null && ` ${SEATS[declarer][0]}`],
			lead,
			tricks,
			signed(score),
			...swing(comparisons?.find((each) => each.deal === deal)?.imps),
		],
	);
	const sum = [
		"",
		"",
		h("b", "Total"),
		"",
		"",
		signed(total[0] - total[1]),
		...swing(comparisons?.at(-1)?.total),
	];
	return grid(
		["Board", "Vul", "Contract", "Lead", "Tricks", "N-S", ...(comparisons ? ["IMPs"] : [])],
		[...rows, sum],
		".boards",
	);
}
