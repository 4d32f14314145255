import { button } from "./controls.js";
import { element } from "./element.js";
import { messageOf } from "./toast.js";

/** @import { Child } from "./element.js" */

/**
 * A modal form. If `submit` fails, the dialog stays open and shows why.
 * @template Result
 * @param {object} settings
 * @param {string} settings.title
 * @param {Child[]} settings.body
 * @param {string} settings.action the label of the button that submits
 * @param {(form: FormData) => Result | Promise<Result>} settings.submit
 * @returns {Promise<Result | null>} null when cancelled
 */
export function formDialog({ title, body, action, submit }) {
  /** @type {Result | null} */
  let result = null;
  const problem = element("p", { class: "warning", role: "alert", hidden: true });
  const confirm = element("button", { class: "button primary" }, action);
  const cancel = button("Cancel", () => dialog.close());
  const footer = element("footer", { class: "row" }, cancel, confirm);
  const heading = element("h2", {}, title);
  const form = element("form", { class: "stack", onsubmit }, heading, ...body, problem, footer);
  const dialog = element("dialog", { class: "dialog", "aria-label": title }, form);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    confirm.disabled = true;
    try {
      result = await submit(new FormData(form));
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error);
      problem.hidden = false;
      confirm.disabled = false;
    }
  }

  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(result);
    });
  });
}

/** @param {string} title @param {string} text @param {string} action */
export async function confirmDialog(title, text, action) {
  const body = [element("p", { class: "muted" }, text)];
  return (await formDialog({ title, body, action, submit: () => true })) === true;
}
