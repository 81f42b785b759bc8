import { h } from "./dom.js";

/** @import { Props } from "./dom.js" */

/** @param {(value: string) => void} take @returns {(event: Event) => void} */
export const withValue = (take) => (event) =>
	take(/** @type {HTMLInputElement} */ (event.target).value);

/** @param {string} title @param {Child} control */
export const labelled = (title, control, about = "") =>
	h("label.field", h("span", title), control, about && h("small", about));

/** @template T @param {[T, string][]} choices @param {T} value @param {(value: T) => void} take */
export const select = (choices, value, take, props = {}) =>
	h(
		"select",
		{
			...props,
			value: String(choices.findIndex(([each]) => each === value)),
			onchange: withValue((place) => take(choices[Number(place)][0])),
		},
		choices.map(([, label], place) => h("option", { value: place }, label)),
	);

/** @param {boolean} checked @param {(on: boolean) => void} take */
export const toggle = (checked, take) =>
	h("input", { type: "checkbox", checked, onchange: () => take(!checked) });

/** @param {(typed: Record<string, string>, form: HTMLFormElement) => void} take
 * @param {Child[]} children */
export const form = (take, ...children) =>
	h(
		"form",
		{
			autocomplete: "off",
			onsubmit(/** @type {Event & { target: HTMLFormElement }} */ event) {
				event.preventDefault();
				take(/** @type {Props} */ (Object.fromEntries(new FormData(event.target))), event.target);
			},
		},
		children,
	);

/** For a `mount`. @param {HTMLElement} node */
export const focus = (node) => node.focus();

/** @param {Child[]} heads @param {Child[][]} rows */
export const grid = (heads, rows, classes = "") =>
	h(
		`table${classes}`,
		h(
			"tr",
			heads.map((head) => h("th", head)),
		),
		rows.map((row) =>
			h(
				"tr",
				row.map((cell) => h("td", cell)),
			),
		),
	);
