// Ways to bring games in, and what came of each.

import { dismiss, importFiles, imports, importText } from "../../store/imports.js";
import { button, field, iconButton, linkButton } from "../../ui/controls.js";
import { formDialog } from "../../ui/dialog.js";
import { element, isForField, setChildren, setText } from "../../ui/element.js";
import { counted, plain } from "../../ui/format.js";

/** @import { Fault, ImportReport } from "../../api/library.js" */
/** @import { Upload } from "../../store/imports.js" */

const MOST_FAULTS_OPEN = 5;

/** @param {AbortSignal} signal */
export function importButtons(signal) {
  const picker = element("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange() {
      importFiles(picker.files ?? []);
      picker.value = "";
    },
  });

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const { clipboardData: pasted } = event;
    if (!pasted || isForField(event)) return;
    if (pasted.files.length > 0) importFiles(pasted.files);
    else if (pasted.getData("text").trim()) importText(pasted.getData("text"));
  }

  document.addEventListener("paste", onPaste, { signal });
  return element(
    "div",
    { class: "row" },
    element("span", { class: "note wide" }, "Drop PDN files anywhere, or"),
    button("Paste", askForText, { icon: "paste" }),
    button("Import files", () => picker.click(), { kind: "primary", icon: "upload" }),
    picker,
  );
}

function askForText() {
  const placeholder = "1. 11-15 23-19 2. 8-11 22-17";
  const text = element("textarea", {
    class: "input",
    rows: 10,
    required: true,
    placeholder,
    spellcheck: "false",
  });
  return formDialog({
    title: "Paste games",
    body: [field("PDN, or just the moves", text)],
    action: "Import",
    submit: () => importText(text.value),
  });
}

/** @param {AbortSignal} signal */
export function importReports(signal) {
  const list = element("div", { class: "stack" });
  /** @type {Map<string, ReturnType<typeof uploadCard>>} */
  const cards = new Map();
  imports.subscribe(({ uploads }) => {
    list.hidden = uploads.length === 0;
    for (const [label, card] of cards) {
      if (!uploads.some((upload) => upload.label === label) && cards.delete(label))
        card.element.remove();
    }
    for (const upload of uploads) {
      const card = cards.get(upload.label) ?? uploadCard(upload);
      if (!cards.has(upload.label)) list.append(card.element);
      cards.set(upload.label, card);
      card.update(upload);
    }
  }, signal);
  return list;
}

/** @param {Upload} upload */
function uploadCard({ name, label }) {
  const summary = element("p", { class: "note", role: "status" });
  const progress = element("progress", { "aria-label": `Importing ${name}` });
  const open = linkButton("Open", "");
  const close = iconButton("close", `Dismiss the report on ${name}`, () => dismiss(label));
  const faults = element("div");
  const heading = element("div", {}, element("h2", {}, name), summary);
  return {
    element: element(
      "div",
      { class: "card upload" },
      element("div", { class: "row" }, heading, open, close),
      progress,
      faults,
    ),
    /** @param {Upload} upload */
    update({ fraction, report, error }) {
      if (progress.hidden) return;
      if (fraction !== null) progress.value = fraction;
      close.hidden = !report && !error;
      progress.hidden = !close.hidden;
      setText(summary, error ?? (report ? summaryOf(report) : "Importing…"));
      summary.classList.toggle("warning", error !== null);
      const ids = report ? [...report.game_ids, ...report.duplicate_ids] : [];
      open.hidden = ids.length !== 1;
      open.href = `#/analysis/${ids[0]}`;
      if (!report) return;
      setChildren(
        faults,
        faultList("Records left out", report.problems, report.problem_count),
        faultList("Variations kept as comments", report.warnings, report.warnings.length),
      );
    },
  };
}

/** @param {ImportReport} report */
function summaryOf({ imported, duplicates, problem_count }) {
  const parts = [
    `${counted(imported, "game")} imported`,
    duplicates > 0 && `${plain(duplicates)} already in the library`,
    problem_count > 0 && `${plain(problem_count)} left out`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** @param {string} title @param {Fault[]} faults @param {number} total */
function faultList(title, faults, total) {
  if (total === 0) return null;
  const items = faults.map(({ game, ply, message }) =>
    element("li", {}, element("strong", {}, `Game ${game}${ply ? `, ply ${ply}` : ""}: `), message),
  );
  const count =
    total > faults.length ? `the first ${plain(faults.length)} of ${plain(total)}` : plain(total);
  return element(
    "details",
    { open: total <= MOST_FAULTS_OPEN },
    element("summary", {}, `${title} (${count})`),
    element("ul", { tabindex: 0, "aria-label": title }, ...items),
  );
}
