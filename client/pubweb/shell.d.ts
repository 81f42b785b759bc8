/** What the shell and the screens ask of each other. `Pub` holds the protocol's types. */

type Child = import("./shell/dom.js").Tag | string | number | boolean | null | undefined | Child[];

/** A line in the menu. One that is false is left out. */
type MenuItem = [label: string, run: () => void] | false;

interface Status {
	text: string;
	detail?: string;
	/** The table is waiting for this person. */
	turn?: boolean;
	clock?: string;
}

/** Hears every message. Returning true keeps a refusal from being shown. */
type Receiver = (message: Pub.ServerMessage) => unknown;

/** What fills the window between the bar and the talk. */
interface Page {
	draw(): Child;
	status(): Status;
	menu?(): MenuItem[];
	banner?(): Child;
	/** What has happened, for a screen with room beside the talk. */
	story?(): string[];
	/** Gives the bar its Score button. */
	sheet?(): Child;
	/** For the television, in place of the sheet. */
	scoreboard?(): Child;
	receive?: Receiver;
}

/** A game's part of a table's page. */
interface GameScreen {
	draw(): Child;
	/** What I am to do on my turn: `bid`. */
	task(): string;
	/** `game.view` has just been replaced. */
	changed?(): void;
	/** Answers `hint`. With it, the menu offers one. */
	advised?(move: string): void;
	/** The pub's words, with their notation as this game draws it. */
	inSigns?(text: string): string;
	menu?(): MenuItem[];
	banner?(): Child;
	sheet?(): Child;
	scoreboard?(): Child;
	receive?: Receiver;
	/** How to play on this screen. */
	help: string;
	/** The parts of the game's rules that apply. By default all do. */
	rules?: string[];
}

/** What a game's `screen.js` exports. */
interface GameModule {
	// biome-ignore lint/suspicious/noExplicitAny: each game narrows it to its own view and options
	open(game: import("./shell/game.js").Game<any, any>): GameScreen;
	/** On its button in the lobby. */
	sign: string;
	/** The options that the form shows before `More options` is opened. */
	featured: string[];
	/** The menu offers the `undo` proposal. */
	undoes?: boolean;
	/** Robots beside the three skills. */
	robots?: [style: string, label: string][];
	/** Friends may play on one screen, as there is nothing to hide. */
	shared?: boolean;
	/** For the hello's `games`, beside its own name. */
	editions?: string[];
}

/** Something that is no game, and has a part in the lobby and at tables. */
interface Feature {
	/** For the hello's `games`. */
	name: string;
	receive: Receiver;
	lobby?(lobby: Pub.Lobby): Child;
	menu?(): MenuItem[];
	banner?(): Child;
	/** Beside a table's own clock. While it is not empty, the page is drawn each second. */
	clock?(): string;
}
