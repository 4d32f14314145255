// Off loopback the server wants its token, or the classroom link's secret. The page trades either
// for a cookie, and never keeps it.

import { joinClassroom } from "../api/classroom.js";
import { createSession } from "../api/client.js";
import { ApiError, whenTokenRequired } from "../api/http.js";
import { loadSession } from "../store/session.js";
import { settings } from "../store/settings.js";
import { field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { element } from "../ui/element.js";
import { reportError } from "../ui/toast.js";

export async function setUpAccess() {
  whenTokenRequired(askForToken);
  // The printed link may be pasted into a tab that is already open.
  addEventListener("hashchange", async () => {
    if (await useSecretInAddress()) location.reload();
  });
  await useSecretInAddress();
  // If this is refused, so is the page's first request, and the page says why.
  await loadSession().catch(() => {});
}

async function useSecretInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const [token, invitation] = [fields.get("token"), fields.get("class")];
  if (token === null && invitation === null) return false;
  history.replaceState(null, "", "#/");
  try {
    return await (token === null ? join(invitation ?? "") : tradeToken(token));
  } catch (error) {
    reportError(error);
    return false;
  }
}

/** @param {string} secret */
async function join(secret) {
  const { agents } = await joinClassroom(secret);
  if (agents.length > 0 && !agents.includes(settings.state.agent))
    settings.set({ agent: agents[0] });
  return true;
}

/** @param {string} token */
async function tradeToken(token) {
  try {
    await createSession(token);
    return true;
  } catch (error) {
    const wrong =
      error instanceof ApiError &&
      ["token_required", "owner_only", "link_required"].includes(error.code);
    throw wrong ? new Error("That is not this server's token.") : error;
  }
}

async function askForToken() {
  const input = element("input", {
    class: "input",
    name: "token",
    type: "password",
    required: true,
  });
  const why =
    "This server is open to a network. Its token is in the link that it printed at start. " +
    "If you are in a class, open your teacher's link instead.";
  const accepted = await formDialog({
    title: "Enter the access token",
    body: [element("p", { class: "muted" }, why), field("Token", input)],
    action: "Continue",
    submit: () => tradeToken(input.value.trim()),
  });
  return accepted === true;
}
