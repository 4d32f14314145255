import { element } from "../ui/element.js";

/**
 * A box to type moves in. The text is kept when it is refused, so that it can be mended.
 * @param {(move: string) => Promise<boolean>} onMove answers whether the move was made
 */
export function moveBox(onMove) {
  const input = element("input", {
    class: "input",
    "aria-label": "Type a move",
    placeholder: "Type a move: 11-15",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 60,
  });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (text === "") return;
    input.value = "";
    if ((await onMove(text)) || input.value !== "") return;
    input.value = text;
    input.select();
  }

  return element("form", { class: "move-box", onsubmit }, input);
}
