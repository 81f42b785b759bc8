import { redraw } from "../shell/app.js";
import { button } from "../shell/dom.js";

// In milliseconds. A second touch that comes sooner is the same thumb bouncing.
const BOUNCE = 300;

/** One tap selects, and another, or the button, commits: so no slip makes a move. */
export class Picker {
	chosen = "";
	#question = "";
	#tappedAt = 0;
	#commit;

	/** @param {(item: string) => void} commit */
	constructor(commit) {
		this.#commit = commit;
	}

	/** A new question starts with nothing selected. Says whether it is new. @param {string} question */
	ask(question) {
		if (question === this.#question) return false;
		[this.#question, this.chosen, this.#tappedAt] = [question, "", 0];
		return true;
	}

	/** It waits, or a bounce on the last move's button would make this move too.
	 * @param {string} item */
	suggest(item, overrule = false) {
		const question = this.#question;
		setTimeout(() => {
			if (question !== this.#question || (this.chosen && !overrule)) return;
			[this.chosen, this.#tappedAt] = [item, 0];
			redraw();
		}, BOUNCE);
	}

	/** The props of an item's button. @param {string} item @param {boolean} legal */
	offer(item, legal) {
		const onclick = (/** @type {Event} */ { timeStamp }) => {
			const bounced =
				matchMedia("(pointer: coarse)").matches && timeStamp - this.#tappedAt < BOUNCE;
			if (item === this.chosen && this.#tappedAt && !bounced) this.#commit(item);
			else [this.chosen, this.#tappedAt] = [item, timeStamp];
		};
		const pressed = legal && item === this.chosen;
		return { onclick, disabled: !legal, "aria-pressed": pressed, "data-start": true };
	}

	/** @param {Child} label @param {boolean} able */
	button(label, able) {
		const disabled = !(able && this.chosen);
		return button(label, () => this.#commit(this.chosen), ".commit", { disabled });
	}
}
