/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} seconds */
export function asClock(seconds) {
	const whole = Math.max(0, Math.ceil(seconds));
	return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The pub's words, less any sentence about what to type at a terminal. @param {string} text */
export function withoutCommands(text) {
	const typed = /(^|\s)(\/[a-z]|--\w)|pubclient|\bF\d|\w=\w|\b[Tt]ype /;
	const sentences = text.match(/.+?(\.\s|$)/g) ?? [];
	return (
		sentences
			.filter((each) => !typed.test(each))
			.join("")
			.trim() || text
	);
}
