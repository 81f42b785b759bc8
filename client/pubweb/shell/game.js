// What every game's screen shares: whose turn it is, names, and sending a move.
import facts from "../facts.js";
import { GAMES } from "../screens.js";
import { announce, app, link, openDialog, SENDING, send } from "./app.js";
import { h } from "./dom.js";
import { randomId, tab } from "./memory.js";
import { openRules, tableBanner, tableMenu } from "./table.js";
import { asClock, capital, listed } from "./words.js";

const EVENTS_KEPT = 200;

/** @template {Pub.View} V @template {Pub.Options} O */
export class Game {
	/** @type {string[]} The play-by-play, with names filled in. */
	events = [];

	/** @param {Pub.TableInfo} table @param {V} view */
	constructor(table, view) {
		this.table = table;
		this.view = view;
		const options = { ...facts.games[table.game].defaults, ...table.options };
		this.options = /** @type {Required<O>} */ (options);
	}

	/** @returns {V["public"]} */
	get public() {
		return this.view.public;
	}

	/** My seat's own part of the view, or every hand if they are face up.
	 * @returns {V["face_up"]} */
	get private() {
		return this.seat === undefined ? this.view.face_up : this.view.private?.[this.seat];
	}

	/** The seat of mine whose move is awaited. */
	get actingSeat() {
		const { mine, seats } = this.table;
		return this.view.actors.find((seat) => mine.includes(seat) && !seats[seat].robot);
	}

	/** A watcher has none. @returns {number | undefined} */
	get seat() {
		return this.actingSeat ?? this.table.mine[0];
	}

	/** Sent, and not yet answered. main.js sends it again after a drop. @returns {Pub.Move | null} */
	get pending() {
		return tab.get("pending");
	}

	get mayMove() {
		return this.actingSeat !== undefined && !this.pending;
	}

	get over() {
		return !this.view.actors.length;
	}

	/** @param {number} seat */
	nameOf(seat) {
		const { name, display } = this.table.seats[seat];
		return display || name.replace(`${app.name}/`, "");
	}

	/** `away`, or `robot` for a stand-in. @param {number} seat */
	remarkOn(seat) {
		const { robot, presence } = this.table.seats[seat];
		if (robot) return presence === "robot" ? "" : "robot";
		return presence === "away" ? "away" : "";
	}

	/** Cards and calls come from the view as plain strings, and the pub judges them.
	 * @param {{ kind: NonNullable<Pub.Move["action"]>["kind"], [field: string]: unknown }} action */
	play(action, seat = this.seat) {
		if (this.pending || seat === undefined) return;
		const { table, sequence } = this.view;
		const move = { type: "move", table, seat, sequence, id: randomId(), action };
		link.send(tab.set("pending", /** @type {Pub.Move} */ (move)));
	}
}

/** @param {Pub.TableInfo} table @param {Pub.View} first @returns {Page} */
export function gamePage(table, first) {
	const game = new Game(table, first);
	const screen = GAMES[table.game].open(game);
	let deadline = 0;

	/** Signs come first, since a player may be called SJ. @param {string} event */
	const named = (event) =>
		(screen.inSigns?.(event) ?? event).replace(/\{(\d+)\}/g, (_, seat) => game.nameOf(+seat));

	/** @param {Pub.View} view */
	function adopt(view) {
		const events = view.events.map(named);
		game.view = view;
		game.events = [...(view.whole ? [] : game.events), ...events].slice(-EVENTS_KEPT);
		events.slice(view.whole ? -1 : 0).forEach(announce);
		screen.changed?.();
	}

	function headline() {
		const acting = game.actingSeat;
		if (game.pending) return SENDING;
		if (game.over) return "Game over";
		if (acting === undefined)
			return `Waiting for ${listed(game.view.actors.map(game.nameOf, game))}`;
		const whose = game.table.mine.length > 1 ? game.nameOf(acting) : "Your turn";
		return `${whose}: ${screen.task()}`;
	}

	const story = () => [...game.events].reverse().map((event) => h("p", event));
	const hint = () => send({ type: "hint", seat: game.actingSeat ?? 0 });
	return {
		draw: () => screen.draw(),
		story: () => game.events.slice(-40),
		sheet: screen.sheet,
		scoreboard: screen.scoreboard,
		banner: () => [tableBanner(), screen.banner?.()],
		status: () => ({
			text: headline(),
			detail: game.events.at(-1) ?? capital(table.summary ?? ""),
			turn: game.actingSeat !== undefined,
			clock: deadline ? asClock((deadline - Date.now()) / 1000) : "",
		}),
		menu: () => [
			...(screen.menu?.() ?? []),
			Boolean(screen.advised) && game.mayMove && ["Hint", hint],
			["Play by play", () => openDialog("Play by play, latest first", story)],
			["Rules", () => openRules(table.game, screen.help, screen.rules)],
			...tableMenu(),
		],
		receive(message) {
			if (message.type === "table" && message.table === table.table) game.table = message;
			else if (message.type === "view") adopt(message);
			else if (message.type === "countdown") {
				deadline = message.seats.length && Date.now() + 1000 * message.seconds;
			} else if (message.type === "advice" && message.sequence === game.view.sequence) {
				screen.advised?.(message.move);
			}
			return screen.receive?.(message);
		},
	};
}
