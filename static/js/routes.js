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
  {
    paths: ["/lab"],
    title: "Lab",
    navigation: "#/lab",
    stylesheet: "css/pages/lab/agents.css",
    load: () => import("./pages/lab/agents/page.js"),
  },
  {
    paths: ["/lab/design"],
    title: "Lab",
    stylesheet: "css/pages/lab/design.css",
    load: () => import("./pages/lab/tree/page.js"),
  },
  {
    paths: ["/lab/agents/:name"],
    title: "Lab",
    stylesheet: "css/pages/lab/agent.css",
    load: () => import("./pages/lab/agent/page.js"),
  },
  {
    paths: ["/lab/lesson/:id"],
    title: "Lab",
    stylesheet: "css/pages/lab/lesson.css",
    load: () => import("./pages/lab/lesson/page.js"),
  },
  {
    paths: ["/lab/experiments"],
    title: "Lab",
    stylesheet: "css/pages/lab/compare.css",
    load: () => import("./pages/lab/experiments/list.js"),
  },
  {
    paths: ["/lab/experiments/:id"],
    title: "Lab",
    stylesheet: "css/pages/lab/compare.css",
    load: () => import("./pages/lab/experiments/page.js"),
  },
  {
    paths: ["/lab/tournaments", "/lab/tournaments/:id"],
    title: "Lab",
    stylesheet: "css/pages/lab/compare.css",
    load: () => import("./pages/lab/tournaments/page.js"),
  },
  {
    paths: ["/lab/guide", "/lab/guide/:topic"],
    title: "Lab",
    stylesheet: "css/pages/lab/guide.css",
    load: () => import("./pages/lab/guide/page.js"),
  },
  ...GAME_ROUTES,
  {
    paths: ["/classroom"],
    title: "Classroom",
    stylesheet: "css/pages/classroom.css",
    load: () => import("./pages/classroom/page.js"),
  },
];

/** Links in the masthead that leave the app. */
export const OUTSIDE_LINKS = [{ title: "API", href: "docs" }];
