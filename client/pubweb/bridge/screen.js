import { drawTrick } from "../cards/cards.js";
import { Picker } from "../cards/picker.js";
import { closeDialog, openDialog, tell } from "../shell/app.js";
import { button, h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { Auction } from "./auction.js";
import {
	bottomOf,
	drawFacts,
	drawFinished,
	drawHand,
	drawPlay,
	drawResult,
	isSpread,
} from "./felt.js";
import { drawSheet } from "./sheet.js";
import { inSigns, SEATS } from "./words.js";

/** @typedef {import("../shell/game.js").Game<Pub.BridgeView, Pub.BridgeOptions>} Table */

export const sign = "♠\ufe0e";
export const featured = ["scoring", "boards"];
export const undoes = true;

/** @param {Table} game @returns {GameScreen} */
export function open(game) {
	/** The last deal whose result has been put away. */
	let read = game.public.last?.deal ?? 0;
	const picker = new Picker((item) => {
		if (game.public.phase === "auction")
			game.play({ kind: "call", call: item, alert: auction.alert });
		else game.play({ kind: "play", card: item });
	});
	const auction = new Auction(game, picker);
	const left = () => 13 - game.public.tricks[0] - game.public.tricks[1];

	function result() {
		const { last, deal } = game.public;
		return last && (game.over ? last.deal === deal : last.deal > read) ? last : null;
	}

	function task() {
		const { phase, plays, turn, declarer } = game.public;
		if (result()) return "next deal";
		if (phase !== "play") return phase === "claim" ? "answer a claim" : "bid";
		const hand = turn === declarer ? SEATS[turn ?? 0] : "dummy";
		return (plays.length % 4 ? "play" : "lead") + (turn === game.seat ? "" : ` from ${hand}`);
	}

	function openClaim() {
		let tricks = left();
		const offer = (/** @type {number} */ n) =>
			button(n, () => (tricks = n), "", { "aria-pressed": n === tricks });
		const claim = () => [game.play({ kind: "claim", tricks }), closeDialog()];
		openDialog("Claim", () => [
			h("p", `How many of the last ${counted(left(), "trick")} will your side take?`),
			h(
				".numbers",
				Array.from({ length: left() + 1 }, (_, n) => offer(n)),
			),
			button(tricks ? `Claim ${counted(tricks, "trick")}` : "Concede the rest", claim, ".main"),
		]);
	}

	function openLastTrick() {
		const trick = () =>
			drawTrick(game, game.public, bottomOf(game), null, game.public.plays.length % 4 ? 1 : 0);
		openDialog("Last trick", () => h(".felt.recalled", h(".ring", trick())));
	}

	function playActions() {
		const { plays, turn, declarer } = game.public;
		const { claims } = game.options;
		const declaring = (turn ?? 0) % 2 === (declarer ?? 0) % 2;
		const mayClaim = game.mayMove && plays.length > 0 && (claims === "anyone" || declaring);
		const seated = game.seat !== undefined;
		return h(
			".actions",
			button("Bids", () => openDialog("Auction", () => auction.draw())),
			button("Last", openLastTrick, "", { disabled: plays.length < 4, "aria-label": "Last trick" }),
			seated && claims !== "none" && button("Claim", openClaim, "", { disabled: !mayClaim }),
			seated && picker.button(`Play ${inSigns(picker.chosen)}`, game.mayMove),
		);
	}

	function claimActions() {
		const { claimant, claim_result } = game.public;
		const answer = (/** @type {boolean} */ accepts) => () => game.play({ kind: "answer", accepts });
		return [
			h(
				".paper.result",
				h("h2", `${game.nameOf(claimant ?? 0)} claims: ${inSigns(claim_result ?? "")}`),
			),
			game.mayMove &&
				h(
					".actions.fresh",
					button("Play on", answer(false), "", { "data-start": true }),
					button("Accept", answer(true), ".commit"),
				),
		];
	}

	/** @returns {[string, Child, Child]} What kind of table it is, the table, and my controls. */
	function parts() {
		const [last, { phase, contract, plays }] = [result(), game.public];
		if (last) {
			const next = button("Next deal", () => (read = last.deal), ".commit", { "data-start": true });
			return [
				"spread",
				drawFinished(game, last),
				[drawResult(game, last), !game.over && h(".actions.fresh", next)],
			];
		}
		if (phase === "claim") return ["spread", drawPlay(game, picker), claimActions()];
		if (contract || game.seat === undefined) {
			return [
				isSpread(game) ? "spread" : "playing",
				drawPlay(game, picker, !plays.length && auction.draw()),
				playActions(),
			];
		}
		return [
			"bidding",
			[auction.draw(), drawHand(game, game.seat, picker)],
			!game.over && auction.drawBox(),
		];
	}

	return {
		draw() {
			const [kind, table, controls] = parts();
			return h(
				`.felt.bridge.${kind}`,
				drawFacts(game, Boolean(result())),
				table,
				h(".controls", { key: game.public.phase + kind }, controls),
			);
		},
		task,
		inSigns,
		sheet: () => drawSheet(game.public, game.options.scoring === "duplicate"),
		banner: () => auction.question(),
		receive: (message) => auction.receive(message),
		help: "Tap a call or a card, and then tap it again or press the gold button. Cards that you may not play are dimmed. Press Alert before you bid, or tap your call afterwards.",
		changed() {
			const { deal, calls, plays, phase, last } = game.public;
			const legal = game.private?.legal;
			read = Math.min(read, last?.deal ?? 0);
			if (picker.ask([deal, calls.length, plays.length, phase].join())) auction.movedOn();
			if (phase === "play" && legal?.length === 1) picker.suggest(legal[0]);
		},
		advised(move) {
			if (game.public.phase !== "claim" && game.private?.legal?.includes(move))
				picker.suggest(move, true);
			else tell(`A robot would ${{ Y: "accept", N: "play on" }[move] ?? "claim"}.`);
		},
	};
}
