// Every page, as data. A new page is one entry here, one module and one stylesheet.

import { GAME_ROUTES } from "./routes-games.js";

/**
 * @typedef {object} Route
 * @property {string[]} paths what follows the `#`; `:name` stands for one segment
 * @property {string} title
 * @property {string} [navigation] the link that it has in the masthead, if any
 * @property {string} stylesheet
 * @property {() => Promise<import("./shell/router.js").PageModule>} load
 */

/** @type {Route[]} */
export const ROUTES = [
  {
    paths: ["/", "/game/:id"],
    title: "Play",
    navigation: "#/",
    stylesheet: "css/pages/play.css",
    load: () => import("./pages/play/page.js"),
  },
  ...GAME_ROUTES,
];

/** Links in the masthead that leave the app. */
export const OUTSIDE_LINKS = [{ title: "API", href: "docs" }];
