import {
	cardsInSigns,
	drawCard,
	drawTrick,
	placeOf,
	plate,
	rankOf,
	SUITS,
	spoken,
	sign as suitSign,
} from "../cards/cards.js";
import { Picker } from "../cards/picker.js";
import facts from "../facts.js";
import { link } from "../shell/app.js";
import { button, h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { drawResult, drawScores, drawSheet } from "./scores.js";

/** @typedef {import("../shell/game.js").Game<Pub.FortyFivesView, Pub.FortyFivesOptions>} Table */

export const sign = "♣\ufe0e";
export const featured = ["players", "sides"];
export const undoes = true;

const TASKS = {
	bidding: "bid",
	naming: "name trumps",
	keeping: "keep cards",
	play: "play",
	over: "",
};
/** @type {Record<string, string>} */
const CALLS = { P: "Pass", HOLD: "Hold" };

/** @param {Table} game @returns {GameScreen} */
export function open(game) {
	/** The last hand whose result has been put away. */
	let read = game.public.last?.number ?? 0;
	let hinted = false;
	// While keeping, what is chosen is the move as the pub writes it: `keep S5 SJ`.
	const picker = new Picker((item) => {
		const { phase } = game.public;
		if (phase === "bidding") game.play({ kind: "bid", bid: item });
		else if (phase === "naming") game.play({ kind: "trumps", suit: item });
		else if (phase === "keeping") game.play({ kind: "keep", cards: kept() });
		else game.play({ kind: "play", card: item });
	});
	const kept = () => picker.chosen.split(" ").slice(1);
	const isTrump = (/** @type {string} */ card) =>
		facts.trumpOrder[game.public.trumps ?? ""]?.includes(card);

	function result() {
		const { last, number } = game.public;
		return last && (game.over ? last.number === number : last.number > read) ? last : null;
	}

	/** @param {Pub.FortyFivesPublic | Pub.FinishedHand} hand @param {number} seat */
	function drawSeat(hand, seat) {
		const [bid, draws] = [hand.bids[seat], hand.draws[seat]];
		const said = hand.trumps ? draws !== null && `drew ${draws}` : bid === 0 ? "pass" : bid;
		const cards =
			!result() && seat !== game.seat && (game.private?.hands ?? game.public.hands)[seat];
		return h(
			".seat",
			{ style: placeOf(seat, game.seat ?? 0, game.options.players) },
			plate(game, seat, !result() && seat === game.public.turn),
			h(
				".said",
				seat === hand.dealer && h("span.chip", { role: "img", "aria-label": "dealer" }, "D"),
				seat === hand.bidder
					? h("span.chip", hand.bid, hand.trumps && suitSign(hand.trumps))
					: said,
			),
			cards &&
				h(
					".paper",
					cards.map((card) => h("b", suitSign(card[0]), rankOf(card))),
				),
		);
	}

	/** @param {string} card */
	function held(card) {
		const props = picker.offer(card, game.mayMove && Boolean(game.private?.legal?.includes(card)));
		if (game.public.phase === "keeping" && game.mayMove) {
			const has = kept().includes(card);
			const others = kept().filter((each) => each !== card);
			const onclick = () => (picker.chosen = ["keep", ...others, ...(has ? [] : [card])].join(" "));
			Object.assign(props, { onclick, disabled: false, "aria-pressed": has });
		}
		const trump = isTrump(card);
		return drawCard(card, {
			...props,
			class: { trump },
			"aria-label": spoken(card) + (trump ? ", trump" : ""),
		});
	}

	function label() {
		const [{ phase }, { chosen }] = [game.public, picker];
		if (!game.mayMove) return "Wait";
		if (phase === "bidding") return CALLS[chosen] ?? `Bid ${chosen}`;
		if (phase === "naming") return `Name ${SUITS[chosen] ?? "trumps"}`;
		if (phase !== "keeping") return `Play ${cardsInSigns(chosen)}`;
		if (!chosen) return "Keep";
		const thrown = game.private?.hand.filter(
			(card) => isTrump(card) && !kept().includes(card),
		).length;
		return `Keep ${counted(kept().length, "card")}${thrown ? `, and throw ${counted(thrown, "trump")} away` : ""}`;
	}

	function drawMine() {
		const { phase } = game.public;
		const calls =
			(["bidding", "naming"].includes(phase) && game.mayMove && game.private?.legal) || [];
		const choices = calls.map((call) =>
			h(
				"button.choice",
				picker.offer(call, true),
				CALLS[call] ?? (call in SUITS ? suitSign(call) : call),
			),
		);
		const asked = game.mayMove && phase === "play";
		const keeping = game.mayMove && phase === "keeping";
		return h(
			".mine",
			h(
				".hand",
				{ class: { asked, keeping }, role: "group", "aria-label": "Your hand" },
				game.private?.hand.map(held),
			),
			h(".actions", choices),
			h(".actions", picker.button(label(), game.mayMove)),
		);
	}

	function draw() {
		const last = result();
		const hand = last ?? game.public;
		const next = button("Next hand", () => (read = last?.number ?? 0), ".commit", {
			"data-start": true,
		});
		return h(
			".felt.fortyfives",
			drawScores(game, hand),
			orderOfTrumps(hand.trumps),
			h(
				".ring",
				{ style: { "--far": game.options.players > 4 ? 1.45 : 0.8 } },
				game.table.seats.map((_, seat) => drawSeat(hand, seat)),
				drawTrick(game, hand, game.seat ?? 0, last ? null : game.public.winning),
			),
			last || game.over
				? h(".mine", drawResult(game, last), !game.over && h(".actions.fresh", next))
				: game.seat !== undefined && drawMine(),
		);
	}

	return {
		draw,
		sheet: () => drawSheet(game),
		inSigns: cardsInSigns,
		task: () => (result() ? "next hand" : TASKS[game.public.phase]),
		help: "Tap a card or a bid, and then tap it again or press the gold button. A suggestion comes ready selected. The cards to keep are raised, and trumps have a gold band.",
		changed() {
			const { number, phase, plays, last } = game.public;
			const seat = game.actingSeat;
			read = Math.min(read, last?.number ?? 0);
			picker.ask([number, phase, plays.length, seat].join());
			hinted = seat !== undefined && ["keeping", "play"].includes(phase) && !picker.chosen;
			if (hinted) link.send({ type: "hint", seat: seat ?? 0 });
		},
		advised(move) {
			picker.suggest(move, !hinted);
			hinted = false;
		},
	};
}

/** @param {string | null} trumps */
function orderOfTrumps(trumps) {
	const ace = [suitSign("H"), "A"];
	if (!trumps) return h("p.order.paper", "Trumps go 5 J ", ace, " A K Q; red high, black low");
	const ranks = facts.trumpOrder[trumps].map((card) => [
		" ",
		card[0] === trumps ? rankOf(card) : ace,
	]);
	return h("p.order.paper", h("b", "Trumps ", suitSign(trumps)), " ", ranks);
}
