// For the token's holder, the classroom link and its guests. For a guest, what they can do.

import * as api from "../../api/classroom.js";
import { onReconnect, onServerEvent } from "../../store/live.js";
import { refresher } from "../../store/refresher.js";
import { session } from "../../store/session.js";
import { copyText } from "../../ui/clipboard.js";
import { button, field, linkButton } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { element, setChildren } from "../../ui/element.js";
import { counted, plain } from "../../ui/format.js";

/** @import { Guest } from "../../api/classroom.js" */
/** @import { Child } from "../../ui/element.js" */

const REST_MS = 2000;
const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
const FOR_GUESTS = [
  "Your own agents learn from your games, and you can train them and make more.",
  "The shared agents are the teacher's. You can play, watch and fork them, but they do not learn from you.",
  "Your games, agents and experiments are seen by you and the teacher, and by no other guest.",
  "Your work is tied to this browser. Export an agent to take it with you.",
  "So that everyone gets a turn, very long runs and searches, and very large agents, are refused.",
];

/** @type {import("../../shell/router.js").PageModule["mount"]} */
export function mount(root, _parameters, signal) {
  const cards = { owner: () => teacherCards(signal), guest: guestCards, local: localCards };
  const heading = element("h1", {}, "Classroom");
  root.append(
    element("div", { class: "classroom stack" }, heading, ...cards[session.state.role]()),
  );
}

/** @param {Child[]} children */
const card = (...children) => element("section", { class: "card stack" }, ...children);
/** @param {string} words */
const muted = (words) => element("p", { class: "muted" }, words);
/** @param {Child[]} children */
const row = (...children) => element("div", { class: "row" }, ...children);

function localCards() {
  return [
    card(
      element("h2", {}, "Only this machine can reach this server"),
      muted("To hold a class, start it with --host 0.0.0.0 and open the link that it prints."),
    ),
  ];
}

function guestCards() {
  return [
    card(
      element("h2", {}, `You are guest ${session.state.guest}`),
      element("ul", {}, ...FOR_GUESTS.map((words) => element("li", {}, words))),
      row(linkButton("Play", "#/", { kind: "primary" }), linkButton("Open the lab", "#/lab")),
    ),
  ];
}

/** @param {AbortSignal} signal */
function teacherCards(signal) {
  const [door, roll] = [card(), card()];
  const drawn = { link: /** @type {string | null} */ (""), guests: "" };

  // Only what has changed is drawn again, so that the link stays selected while guests arrive.
  async function load() {
    const { link, guests } = await api.getClassroom();
    if (link !== drawn.link) setChildren(door, ...(link ? openDoor(link, act) : closedDoor(act)));
    if (JSON.stringify(guests) !== drawn.guests) setChildren(roll, ...guestList(guests, act));
    Object.assign(drawn, { link, guests: JSON.stringify(guests) });
  }

  /** @type {Act} */
  function act(action, question) {
    return async () => {
      if (question && !(await confirmDialog(...question))) return;
      await action();
      await load();
    };
  }

  const refresh = refresher(load, REST_MS);
  for (const name of /** @type {const} */ (["agent", "agent_deleted", "game"]))
    onServerEvent(name, refresh, signal);
  onReconnect(refresh, signal);
  refresh();
  return [door, roll];
}

/**
 * Makes a button's action, which may first ask a question: a title, a warning and an answer.
 * @typedef {(action: () => Promise<unknown>, question?: [string, string, string]) => () => Promise<void>} Act
 */

/** @param {Act} act */
function closedDoor(act) {
  return [
    element("h2", {}, "The classroom is closed"),
    muted(
      "Open it to get a link for your class. Each guest gets a learner of their own to play and " +
        "train. They cannot see each other's work, or change the shared agents.",
    ),
    row(button("Open the classroom", act(api.openClassroom), { kind: "primary" })),
  ];
}

/** @param {string} link @param {Act} act */
function openDoor(link, act) {
  const box = element("input", { class: "input", readonly: true, value: link });
  box.addEventListener("focus", () => box.select());
  const renew = act(api.openClassroom, [
    "Make a new link?",
    "This one stops working. Guests keep their work, and get back in by opening the new one.",
    "Make a new link",
  ]);
  const close = act(api.closeClassroom, [
    "Close the classroom?",
    "Guests are locked out, and their jobs are paused. Their work is kept for the next link.",
    "Close",
  ]);
  return [
    element("h2", {}, "The classroom is open"),
    field("Link for the class", box),
    THIS_MACHINE.includes(location.hostname) &&
      muted(`For other machines, put this one's name or address in place of ${location.hostname}.`),
    row(
      button("Copy", () => copyText(link, "The link"), { kind: "primary" }),
      button("New link", renew),
      button("Close the classroom", close),
    ),
  ];
}

/** @param {Guest[]} guests @param {Act} act */
function guestList(guests, act) {
  if (guests.length === 0)
    return [element("h2", {}, "No guests yet"), muted("They appear here as they open the link.")];
  const warning = "Their agents, games and experiments go for good.";

  /** @param {Guest} guest */
  function guestRow({ id, admitted, agents, games, jobs }) {
    const remove = act(() => api.removeGuest(id), [`Remove guest ${id}?`, warning, "Remove"]);
    const links = agents.map((name) => element("a", { href: `#/lab/agents/${name}` }, name));
    const cells = [
      admitted ? String(id) : `${id} (locked out)`,
      row(...links),
      plain(games),
      plain(jobs),
      button("Remove", remove, { kind: "quiet" }),
    ];
    return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  }

  const titles = ["Guest", "Agents", "Games", "Jobs", "Actions"];
  const clear = act(api.removeGuests, ["Remove every guest?", warning, "Remove all"]);
  return [
    element("h2", {}, counted(guests.length, "guest")),
    element(
      "table",
      { class: "table", "aria-label": "Guests" },
      element("thead", {}, element("tr", {}, ...titles.map((title) => element("th", {}, title)))),
      element("tbody", {}, ...guests.map(guestRow)),
    ),
    row(button("Remove every guest", clear)),
  ];
}
