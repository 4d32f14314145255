import { OUTSIDE_LINKS, ROUTES } from "../routes.js";
import { connection } from "../store/live.js";
import { session } from "../store/session.js";
import { iconButton } from "../ui/controls.js";
import { byId, element } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { theme, toggleTheme } from "../ui/theme.js";
import { current } from "./router.js";

export function buildMasthead() {
  const pages = ROUTES.filter((route) => route.navigation).map(pageLink);
  const outside = OUTSIDE_LINKS.map(({ title, href }) => element("a", { href }, title));
  byId("navigation").append(...pages, ...outside);
  byId("tools").append(connectionBadge(), classroomLink(), themeButton());
}

/** @param {import("../routes.js").Route} route */
function pageLink(route) {
  const link = element("a", { href: route.navigation }, route.title);
  current.subscribe((state) => {
    link.ariaCurrent = state.route?.title === route.title ? "page" : null;
  });
  return link;
}

function connectionBadge() {
  const badge = element("span", { class: "badge warning" }, "Reconnecting…");
  connection.subscribe(({ lost }) => {
    badge.hidden = !lost;
  });
  return element("span", { role: "status" }, badge);
}

function classroomLink() {
  const link = element("a", { class: "badge classroom-link", href: "#/classroom" });
  session.subscribe(({ role, guest }) => {
    link.hidden = role === "local";
    link.textContent = role === "guest" ? `Guest ${guest}` : "Classroom";
    link.dataset.mark = String(guest ?? "C");
  });
  return link;
}

function themeButton() {
  const toggle = iconButton("moon", "Switch between light and dark", toggleTheme);
  theme.subscribe(({ dark }) => toggle.replaceChildren(icon(dark ? "sun" : "moon")));
  return toggle;
}
