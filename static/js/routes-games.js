// The pages about games other than the one being played. Each entry is as in routes.js.

/** @import { Route } from "./routes.js" */

/** @type {Route[]} */
export const GAME_ROUTES = [];
