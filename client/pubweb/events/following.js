// The event that this page is at: its latest report, and its clock.
import { link } from "../shell/app.js";
import { asClock } from "../shell/words.js";

export const following = {
	report: /** @type {Pub.EventReport | null} */ (null),
	news: /** @type {Pub.EventNews | null} */ (null),
	came: 0,
	asking: false,
};

/** Only while it is being looked at: a large event's report is large. */
export function freshReport(/** @type {number} */ event) {
	const { report, news } = following;
	const known = report?.event === event ? report : null;
	const isOld = !known || (news?.event === event && news.version > known.version);
	if (isOld && !following.asking) following.asking = link.send({ type: "show_event", event });
	return known;
}

/** @param {Pub.ServerMessage} message */
export function hearEvent(message) {
	if (message.type === "event") Object.assign(following, { report: message, asking: false });
	else if (message.type === "welcome") following.asking = false;
	else if (message.type === "event_news") {
		Object.assign(following, { news: message, came: Date.now(), asking: false });
	}
}

/** @param {number | null | undefined} event */
export function roundClock(event) {
	const { news, came } = following;
	if (!news || news.event !== event) return "";
	const left =
		typeof news.seconds === "number" && asClock(news.seconds - (Date.now() - came) / 1000);
	const round = news.round && `R${news.round}/${news.rounds}`;
	return [round, news.paused ? "paused" : left].filter(Boolean).join(" ");
}
