// The board's rings are drawn wide enough for a thumb, and each dart is moved to match.
import facts from "../facts.js";
import { h } from "../shell/dom.js";

const { numbers } = facts.darts;
/** Each wire's radius in millimetres, and as it is drawn. The last is the picture's edge. */
const REAL = [0, ...facts.darts.wires, 260];
const DRAWN = [0, 15, 32, 80, 111, 145, 176, 200];
const WEDGE = 360 / numbers.length;
/** From the outer bull outwards. */
const RINGS = ["S", "T", "S", "D"];

/** @param {number} radius @param {number} bearing */
function polar(radius, bearing) {
	const angle = (bearing * Math.PI) / 180;
	return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((n) => +n.toFixed(1));
}

/** @param {number} place @param {number} ring */
function outline(place, ring) {
	const [near, far] = DRAWN.slice(ring + 2);
	const [from, to] = [(place - 0.5) * WEDGE, (place + 0.5) * WEDGE];
	const outward = `M${polar(near, from)}L${polar(far, from)}A${far} ${far} 0 0 1 ${polar(far, to)}`;
	return `${outward}L${polar(near, to)}A${near} ${near} 0 0 0 ${polar(near, from)}`;
}

/** @param {string} bed */
function middleOf(bed) {
	const number = Number(bed.slice(1));
	if (!numbers.includes(number)) return polar({ D25: 0, S25: 23 }[bed] ?? 190, 0);
	const ring = RINGS.lastIndexOf(bed[0]) + 2;
	return polar((DRAWN[ring] + DRAWN[ring + 1]) / 2, numbers.indexOf(number) * WEDGE);
}

/** @param {number[]} point */
function placed([x, y]) {
	const radius = Math.min(Math.hypot(x, y), 240);
	const wire = REAL.findIndex((each) => each > radius);
	const part = (radius - REAL[wire - 1]) / (REAL[wire] - REAL[wire - 1]);
	const drawn = DRAWN[wire - 1] + part * (DRAWN[wire] - DRAWN[wire - 1]);
	return polar(drawn, (Math.atan2(x, y) * 180) / Math.PI);
}

/** @param {Pub.DartView[]} darts @param {string} aim @param {(bed: string) => void} [take] */
export function drawBoard(darts, aim, take) {
	/** @param {string} shape @param {string} bed @param {object} props */
	const bed = (shape, bed, props) =>
		h(shape, { ...props, "data-bed": bed, onclick: () => take?.(bed) });
	const wedges = numbers.map((number, place) => {
		const [x, y] = polar(188, place * WEDGE);
		const beds = RINGS.map((kind, ring) =>
			bed(`path.${kind === "S" ? "single" : "band"}`, kind + number, { d: outline(place, ring) }),
		);
		return h("g", { class: { odd: place % 2 } }, beds, h("text", { x, y }, number));
	});
	const marks = darts
		.filter((dart) => dart.at || !(dart.bounced || dart.whole))
		.map((dart) => {
			const [x, y] = dart.at ? placed(dart.at) : middleOf(dart.text);
			const spread = dart.at ? 0 : 7 * (dart.number - 2);
			const props = { key: `${x} ${y}`, transform: `translate(${x + spread} ${y})` };
			return h("g.dart", props, h("circle", { r: 8 }), h("text", dart.number));
		});
	const [cx, cy] = middleOf(aim);
	return h(
		"svg.board",
		{ viewBox: "-200 -200 400 400", role: "img", "aria-label": "The dartboard" },
		bed("circle.surround", "MISS", { r: 200 }),
		wedges,
		h("g.odd", bed("circle.band", "S25", { r: DRAWN[2] })),
		bed("circle.band", "D25", { r: DRAWN[1] }),
		aim && h("circle.aim", { cx, cy, r: 13 }),
		marks,
	);
}
