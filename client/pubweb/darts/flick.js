// A thumb's throw: its direction gives vx, and its speed vy.
import facts from "../facts.js";

/** In pixels and milliseconds. */
const LEAST_RISE = 60;
const THAT_COUNT = 120;
const PERFECT_SPEED = 1.4;
/** One unit of vx, and one of vy. */
const DEGREES_A_UNIT = 5;
const SPEED_A_UNIT = 0.3;

/** Handlers for the place where it is made.
 * @param {(release: number[] | null) => void} take Null if it was a drag, but no throw. */
export function flicks(take) {
	/** @type {PointerEvent[]} */
	let trail = [];
	return {
		onpointerdown: (/** @type {PointerEvent} */ event) => (trail = [event]),
		// Set by hand, since nothing needs drawing after these.
		mount(/** @type {HTMLElement} */ node) {
			node.onpointermove = (event) => trail.length && trail.push(event);
			// Or the browser takes it for a scroll, and the next tap for stopping that.
			node.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
		},
		onpointerup: letGo,
		// A mouse that leaves by the top has been thrown as much as one that is let go.
		onpointerleave: letGo,
	};

	/** @param {PointerEvent} last */
	function letGo(last) {
		const steps = trail;
		trail = [];
		if (!steps.length || Math.abs(steps[0].clientY - last.clientY) < LEAST_RISE / 3) return;
		const from = steps.findLast((step) => last.timeStamp - step.timeStamp > THAT_COUNT) ?? steps[0];
		const rise = from.clientY - last.clientY;
		if (rise <= 0 || steps[0].clientY - last.clientY < LEAST_RISE) return take(null);
		const lean = (Math.atan2(last.clientX - from.clientX, rise) * 180) / Math.PI;
		const speed = rise / Math.max(last.timeStamp - from.timeStamp, 1);
		const errors = [lean / DEGREES_A_UNIT, Math.log(speed / PERFECT_SPEED) / SPEED_A_UNIT];
		const { perfect, releaseRange: most } = facts.darts;
		take(
			errors.map((error, n) => +(perfect[n] + Math.max(-most, Math.min(error, most))).toFixed(1)),
		);
	}
}
