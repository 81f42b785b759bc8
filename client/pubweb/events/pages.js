// An event's results, for a phone and for the television.
import { grid } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { signed } from "../shell/words.js";

/** @param {Pub.EventReport} report @param {string} name */
const named = ({ mine }, name) => h("span.name", { class: { own: name === mine } }, name);

/** @param {Pub.EventReport} report */
export function standings(report) {
	const all = report.standings;
	if (
		report.status !== "over" &&
		!report.matches.some((match) => match.scores.length || match.winner)
	) {
		const title = report.status === "entering" ? "Entered" : "No results yet";
		return grid(
			[`${title}: ${all.length}`],
			all.map((row) => [named(report, row.name)]),
			".results",
		);
	}
	const headings = [...new Set(all.flatMap((row) => Object.keys(row.figures)))];
	const decimals = all.some((row) => row.score % 1) ? 2 : 0;
	return [...new Set(all.map((row) => row.section))].map((section) => {
		const own = all.filter((row) => row.section === section);
		const rows = own.map((row) => [
			`${row.place}${own.some((other) => other !== row && other.place === row.place) ? "=" : ""}`,
			named(report, row.name),
			h("b", row.score.toFixed(decimals)),
			...headings.map((heading) => row.figures[heading]),
		]);
		return grid(["", section, report.unit, ...headings], rows, ".results");
	});
}

/** @param {Pub.EventReport} report */
export function bracket(report) {
	const columns = (report.bracket ?? []).map((names) =>
		h(
			"",
			names.map((name) =>
				h("p", name === null ? h("small", "bye") : named(report, name || "\xa0")),
			),
		),
	);
	return columns.length > 0 && h(".bracket", columns);
}

/** @param {Pub.EventReport} report */
export function matches(report, shown = report.matches) {
	const rows = shown.map(({ round, sides, scores, winner, status }) => [
		round,
		named(report, sides[0]),
		scores.join("–") || (winner ? "w/o" : status === "playing" ? "playing" : "v"),
		named(report, sides[1]),
	]);
	return rows.length > 0 && grid(["Round", "", "", ""], rows, ".results");
}

/** @param {Pub.EventReport} report */
export function card(report) {
	const rows = (report.travellers ?? []).flatMap(({ board, top, lines }) =>
		lines.flatMap(({ ns, ew, result, score, points }) => {
			const side = [ns, ew].indexOf(report.mine ?? "");
			const worth = top ? `${Math.round((100 * points[side]) / top)}%` : signed(points[side]);
			const ours = score !== null && signed(side ? -score : score);
			return side < 0 ? [] : [[board, named(report, side ? ns : ew), result, ours, worth]];
		}),
	);
	return grid(["Board", "Against", "Result", "Score", ""], rows, ".results");
}

/** The latest first. @param {Pub.EventReport} report */
export const travellers = (report) =>
	[...(report.travellers ?? [])].reverse().map(({ board, top, lines }) => [
		h("h3", `Board ${board} (${top ? `top ${top}` : "IMPs"})`),
		grid(
			["N-S", "E-W", "Result", "Score", ""],
			lines.map(({ ns, ew, result, score, points }) => [
				named(report, ns),
				named(report, ew),
				result,
				score !== null && signed(score),
				points.join("–"),
			]),
			".results",
		),
	]);
