// Which page each message from the pub leads to.
import { FEATURES } from "./screens.js";
import { app, chime, comeBackBy, link, redraw, show, tell } from "./shell/app.js";
import { comeIn, knock, showDoor } from "./shell/door.js";
import { drawFrame } from "./shell/frame.js";
import { gamePage } from "./shell/game.js";
import { lobbyPage } from "./shell/lobby.js";
import { device, tab } from "./shell/memory.js";
import { hearLink, setUpAgain, waitingPage } from "./shell/table.js";
import { hearTalk } from "./shell/talk.js";
import { withoutCommands } from "./shell/words.js";

/** @type {Pub.ClientMessage | null} Sent to get somewhere, and not yet answered. */
let going = null;
/** Which table `page` is for, and whether it has begun. */
let shown = { page: app.page, what: "" };
/** @type {Pub.TableInfo | null} Ended so that I can set up another. */
let ended = null;

/** @param {Pub.ClientMessage} request */
function go(request) {
	going = request;
	link.send(request);
}

/** To the table whose link this page was opened by, or else to where I was. */
function arrive() {
	const [, table, key] = location.hash.match(/^#(\d{1,15})\.([\w-]{1,200})$/) ?? [];
	if (key) comeBackBy({ type: "join", table: Number(table), key: tab.set("key", key) });
	history.replaceState(null, "", location.pathname);
	go(tab.get("place") ?? { type: "lobby" });
}

/** @param {string} what @param {() => Page} make */
function showOnce(what, make) {
	if (shown.page === app.page && shown.what === what) return;
	show(make());
	shown = { page: app.page, what };
}

/** @param {Pub.ServerMessage} message */
function follow(message) {
	const { table } = app;
	if ("entered" in message && message.entered) [app.table, going] = [null, null];
	if (message.type === "welcome") {
		comeIn(message);
		app.rings.clear();
		arrive();
		// Under the same id, so that it is applied once whether or not it had arrived.
		if (tab.get("pending")) link.send(tab.get("pending"));
	} else if (message.type === "goodbye" && !message.reconnect) showDoor(message);
	else if (message.type === "table") {
		const number = message.table;
		[app.table, going] = [message, null];
		if (message.mine.length) comeBackBy({ type: "join", table: number, resume: true });
		else comeBackBy({ type: "watch", table: number, key: tab.get("key") ?? "" });
		if (message.status === "waiting") showOnce(`before ${number}`, waitingPage);
	} else if (message.type === "view" && table?.table === message.table) {
		showOnce(`at ${table.table}`, () => gamePage(table, message));
	} else if (message.type === "lobby") {
		app.lobby = message;
		if (message.entered) enterLobby();
	} else if (message.type === "departed") {
		ended = message.code === "new" ? table : null;
		if (!ended) tell(message.reason);
		go({ type: "lobby" });
	} else if (message.type === "ring") {
		app.rings.set(message.table, message);
		chime(660, 880, 660, 880);
	} else if (message.type === "ring_off") app.rings.delete(message.table);
	else if (message.type === "refused" && going && message.request === going.type) {
		if (going.type === "join" && message.code === "table_full") {
			go({ type: "watch", table: going.table, key: going.key });
		} else if (going.type !== "lobby") go({ type: "lobby" });
	}
}

function enterLobby() {
	comeBackBy({ type: "lobby" });
	if (app.page !== lobbyPage) show(lobbyPage);
	if (ended) setUpAgain(ended);
	ended = null;
}

app.draw = drawFrame;
app.receive = (message) => {
	if ("move_id" in message && message.move_id === tab.get("pending")?.id) tab.set("pending", null);
	follow(message);
	const hearers = [hearTalk, hearLink, ...FEATURES.map((each) => each.receive)];
	const heard = hearers.map((hear) => hear(message));
	heard.push(app.page.receive?.(message), app.dialog?.receive?.(message));
	const isNews = message.type === "refused" || (message.type === "goodbye" && message.reconnect);
	if (isNews && !heard.includes(true)) tell(withoutCommands(message.reason), true);
	redraw();
};

addEventListener("hashchange", () => link.online && arrive());
if (device.get("name")) {
	app.name = device.get("name");
	show({ draw: () => null, status: () => ({ text: "Coming in…" }) });
	knock({ name: app.name });
} else showDoor();
redraw();
