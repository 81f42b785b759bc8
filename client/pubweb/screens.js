// To add a game or a feature: list its module here, and link its styles in index.html.
import * as bridge from "./bridge/screen.js";
import * as darts from "./darts/screen.js";
import { events } from "./events/feature.js";
import * as fortyfives from "./fortyfives/screen.js";

/** @type {Record<string, GameModule>} By each game's name on the wire. */
export const GAMES = { bridge, darts, "45s": fortyfives };

/** @type {Feature[]} */
export const FEATURES = [events];
