// Off loopback the server wants a token. The page trades it for a cookie and never keeps it.

import { createSession } from "../api/client.js";
import { ApiError, whenTokenRequired } from "../api/http.js";
import { field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { element } from "../ui/element.js";
import { reportError } from "../ui/toast.js";

export async function setUpAccess() {
  whenTokenRequired(askForToken);
  // The printed link may be pasted into a tab that is already open.
  addEventListener("hashchange", async () => {
    if (await useTokenInAddress()) location.reload();
  });
  await useTokenInAddress();
}

async function useTokenInAddress() {
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token === null) return false;
  history.replaceState(null, "", "#/");
  try {
    return await tradeToken(token);
  } catch (error) {
    reportError(error);
    return false;
  }
}

/** @param {string} token */
async function tradeToken(token) {
  try {
    await createSession(token);
    return true;
  } catch (error) {
    const wrong = error instanceof ApiError && error.code === "token_required";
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
    "This server is open to a network. Its token is in the link that it printed at start.";
  const accepted = await formDialog({
    title: "Enter the access token",
    body: [element("p", { class: "muted" }, why), field("Token", input)],
    action: "Continue",
    submit: () => tradeToken(input.value.trim()),
  });
  return accepted === true;
}
