import { device, randomId, tab } from "./memory.js";

// In milliseconds.
const FIRST_WAIT = 200;
const LONGEST_WAIT = 5000;
const SETTLED = 10000;
const ANSWER = 4000;
const QUIET = 30000;

/** A connection that comes back by itself. Each return begins with a welcome. */
export class Link {
	online = false;
	/** @type {WebSocket | null} */
	#socket = null;
	/** @type {Partial<Pub.Hello> | null} */
	#hello = null;
	#wait = FIRST_WAIT;
	#dialled = 0;
	#timer = 0;
	#receive;
	#dropped;

	/** @param {(message: Pub.ServerMessage) => void} receive @param {() => void} dropped */
	constructor(receive, dropped) {
		this.#receive = receive;
		this.#dropped = dropped;
		// A locked screen may lose the socket with no word of it.
		const wake = () => {
			if (document.hidden || !this.#hello) return;
			if (this.online) this.#probe();
			else this.#dial();
		};
		document.addEventListener("visibilitychange", wake);
		addEventListener("online", wake);
		addEventListener("pageshow", (event) => event.persisted && wake());
	}

	/** @param {Partial<Pub.Hello>} hello */
	open(hello) {
		this.#hello = hello;
		this.#dial();
	}

	close() {
		this.#hello = null;
		this.#hangUp();
	}

	/** Says whether it went. @param {Pub.ClientMessage} request */
	send(request) {
		if (!this.online) return false;
		this.#socket?.send(JSON.stringify(request));
		if (request.type === "move") this.#after(ANSWER, this.#drop);
		return true;
	}

	#dial() {
		this.#hangUp();
		const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
		const hello = {
			type: "hello",
			protocol: 1,
			token: device.get("token") ?? device.set("token", randomId(24)),
			instance: tab.get("instance") ?? tab.set("instance", randomId()),
			...this.#hello,
		};
		socket.onopen = () => socket.send(JSON.stringify(hello));
		socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
		socket.onclose = () => this.#drop();
		this.#socket = socket;
		this.#dialled = Date.now();
		this.#after(SETTLED, this.#drop);
	}

	/** @param {Pub.ServerMessage} message */
	#hear(message) {
		this.#after(QUIET, this.#probe);
		if (message.type === "welcome") {
			this.online = true;
			this.#hello = { ...this.#hello, name: message.name, pairing_code: "" };
		} else if (message.type === "goodbye" && !message.reconnect) this.close();
		this.#receive(message);
	}

	/** A page cannot ping, so it asks something that is always answered. */
	#probe() {
		this.send({ type: "survey" });
		this.#after(ANSWER, this.#drop);
	}

	#drop() {
		if (this.online && Date.now() - this.#dialled > SETTLED) this.#wait = FIRST_WAIT;
		this.#hangUp();
		this.#after(this.#wait * (0.5 + Math.random()), this.#dial);
		this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
		this.#dropped();
	}

	#hangUp() {
		clearTimeout(this.#timer);
		this.online = false;
		if (!this.#socket) return;
		this.#socket.onmessage = this.#socket.onclose = null;
		this.#socket.close();
	}

	/** There is only ever one thing to wait for. @param {number} delay @param {() => void} then */
	#after(delay, then) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(then.bind(this), delay);
	}
}
