/** The pub makes `facts.js` from `pubprotocol/facts.py`. */
declare const facts: {
	games: Record<
		string,
		{ title: string; defaults: Pub.Options; rules: Record<string, [heading: string, text: string]> }
	>;
	trumpOrder: Record<string, string[]>;
	greenSpan: number;
	darts: Record<"numbers" | "wires" | "cricket" | "perfect", number[]> &
		Record<"beds" | "canGoOut", string[]> & { releaseRange: number };
};
export default facts;
