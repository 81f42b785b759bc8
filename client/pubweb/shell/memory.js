/** A browser may refuse storage, and then things last as long as the page.
 * @param {"localStorage" | "sessionStorage"} kind */
function memory(kind) {
	const held = new Map();
	return {
		/** @param {string} key @returns {any} */
		get(key) {
			try {
				return held.has(key) ? held.get(key) : JSON.parse(window[kind].getItem(key) ?? "null");
			} catch {
				return null;
			}
		},
		/** @template T @param {string} key @param {T} value */
		set(key, value) {
			held.set(key, value);
			try {
				window[kind].setItem(key, JSON.stringify(value));
			} catch {}
			return value;
		},
	};
}

export const device = memory("localStorage");
/** It outlives a reload. */
export const tab = memory("sessionStorage");

/** Plain HTTP has no `randomUUID`. */
export const randomId = (bytes = 9) =>
	Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
		byte.toString(16).padStart(2, "0"),
	).join("");
