// The game's tags, its position as FEN, and ways to take the analysis elsewhere.

import { continueGame } from "../../api/client.js";
import { saveTree, writePdn } from "../../api/library.js";
import { fenBox } from "../../board/fen-box.js";
import { turnOf } from "../../board/notation.js";
import { copyText } from "../../ui/clipboard.js";
import { button, field, linkButton } from "../../ui/controls.js";
import { confirmDialog, formDialog } from "../../ui/dialog.js";
import { element } from "../../ui/element.js";
import { toast } from "../../ui/toast.js";
import { known, RESULTS, titleOf } from "../library/wording.js";
import { goToGame } from "../play/find-game.js";
import { askForNewGame } from "../play/new-game.js";

/** @import { Study } from "./study.js" */

const NAMING_TAGS = ["Event", "Black", "White"];

/** @param {import("./page.js").Context} context */
export function gameCard({ study, signal }) {
  const { game } = study;
  const isProblem = game?.source === "problem";
  const fen = fenBox((fen) => {
    if (fen === study.root.fen) study.goTo(study.root);
    else location.hash = `#/analysis?fen=${fen}`;
  }, signal);
  const playOut =
    isProblem &&
    button("Play it out", async () => goToGame(await continueGame(game.id)), {
      kind: "primary",
      icon: "run",
    });
  const playOn = button(
    "Play on from here",
    () => askForNewGame({ ...study.place, turn: turnOf(study.state.node.fen) }),
    {
      kind: isProblem ? undefined : "primary",
      icon: "run",
    },
  );
  const edit = linkButton("Edit position", "#/editor", { icon: "edit" });
  const save = button("Save to library", () => askToSave(study), { icon: "save" });
  const discard = button(game ? "Discard changes" : "Clear the moves", () => startAfresh(study), {
    icon: "takeback",
  });
  const copy = button("Copy PDN", async () => copyText(await writePdn(study.written), "The PDN"), {
    icon: "copy",
  });
  const download = button("Download PDN", () => downloadPdn(study), { icon: "download" });

  study.subscribe(({ node, position, edits }) => {
    fen.show(node.fen);
    edit.href = `#/editor?fen=${node.fen}`;
    playOn.disabled = position?.legal_moves.length === 0;
    discard.hidden = edits === 0;
    save.hidden = edits === 0 && game !== null;
  }, signal);

  return element(
    "section",
    { class: "card game-card stack", "aria-label": "Game" },
    element("h1", {}, game ? titleOf(game) : "Analysis board"),
    tagList(study),
    fen.element,
    element("div", { class: "buttons" }, playOut, playOn, edit, copy, download, save, discard),
  );
}

/** @param {Study} study */
function tagList({ game, tags }) {
  if (!game) return null;
  const title = titleOf(game);
  const shown = tags.filter(({ value }) => known(value) && !title.split(" – ").includes(value));
  // A problem's result is part of its answer.
  if (game.result && game.source !== "problem")
    shown.push({ name: "Result", value: RESULTS[game.result] });
  const entries = shown.flatMap(({ name, value }) => [
    element("dt", {}, name),
    element("dd", {}, value),
  ]);
  return entries.length > 0 && element("dl", {}, ...entries);
}

/** @param {Study} study */
async function askToSave(study) {
  const fields = NAMING_TAGS.map((name) => {
    const value = known(study.tags.find((tag) => tag.name === name)?.value ?? null);
    return field(name, element("input", { class: "input", name, value }));
  });
  const saved = await formDialog({
    title: "Save to the library",
    body: [
      study.game &&
        element("p", { class: "muted" }, "It is saved as a new game. The original stays as it is."),
      ...fields,
    ],
    action: "Save",
    submit(form) {
      const named = NAMING_TAGS.map((name) => ({ name, value: String(form.get(name)).trim() }));
      const others = study.tags.filter(({ name }) => !NAMING_TAGS.includes(name));
      return saveTree({
        ...study.written,
        tags: [...named.filter(({ value }) => value), ...others],
      });
    },
  });
  if (!saved) return;
  study.forgetChanges();
  toast("Saved to the library.");
  location.hash = `#/analysis/${saved.id}`;
}

/** @param {Study} study */
async function startAfresh(study) {
  const warning = "The moves and comments that you have added here will be lost.";
  if (!(await confirmDialog("Discard this analysis?", warning, "Discard"))) return;
  study.forgetChanges();
  // The router builds the page again.
  dispatchEvent(new Event("hashchange"));
}

/** @param {Study} study */
async function downloadPdn(study) {
  const href = URL.createObjectURL(
    new Blob([await writePdn(study.written)], { type: "text/plain" }),
  );
  element("a", { href, download: `crownhead-${study.game?.id ?? "analysis"}.pdn` }).click();
  URL.revokeObjectURL(href);
}
