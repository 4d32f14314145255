import { getPosition } from "../api/analysis.js";
import { copyText } from "../ui/clipboard.js";
import { iconButton } from "../ui/controls.js";
import { element, isForField, setText } from "../ui/element.js";
import { messageOf, reportError } from "../ui/toast.js";

/**
 * Shows a position's FEN, to copy; and takes one, typed here or pasted anywhere on the page.
 * @param {(fen: string) => void} onFen gets it as the server writes it @param {AbortSignal} signal
 */
export function fenBox(onFen, signal) {
  let shown = "";
  const input = element("input", {
    class: "input",
    "aria-label": "FEN",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    onfocus: ({ target }) => target.select(),
  });
  const problem = element("p", { class: "note warning", role: "alert", hidden: true });
  const copy = iconButton("copy", "Copy the FEN", () => copyText(shown, "The FEN"));

  /** @param {string} text */
  async function load(text) {
    const { fen } = await getPosition({ fen: text });
    if (!signal.aborted) onFen(fen);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    problem.hidden = true;
    load(input.value).catch((error) => {
      setText(problem, messageOf(error));
      problem.hidden = false;
    });
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text").trim();
    if (text && !isForField(event)) load(text).catch(reportError);
  }

  document.addEventListener("paste", onPaste, { signal });
  const row = element(
    "div",
    { class: "row" },
    element("span", { class: "field-label" }, "FEN"),
    input,
    copy,
  );
  return {
    element: element("form", { class: "fen-box field", onsubmit }, row, problem),
    /** @param {string} fen */
    show(fen) {
      if (fen === shown) return;
      shown = input.value = fen;
      problem.hidden = true;
    },
  };
}
