// A file that is dropped on any page is imported into the library.

import { element } from "../ui/element.js";

export function acceptDroppedFiles() {
  const veil = element(
    "div",
    { class: "drop-veil", hidden: true },
    "Drop PDN files to import them",
  );
  document.body.append(veil);
  // Each element that the pointer crosses is entered before the last one is left.
  let entered = 0;

  /** @param {number} count */
  function setEntered(count) {
    entered = Math.max(count, 0);
    veil.hidden = entered === 0;
  }

  addEventListener("dragenter", (event) => isOurs(event) && setEntered(entered + 1));
  addEventListener("dragleave", (event) => isOurs(event) && setEntered(entered - 1));
  addEventListener("dragover", (event) => isOurs(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    setEntered(0);
    if (!isOurs(event) || event.defaultPrevented) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    import("../store/imports.js").then(({ importFiles }) => importFiles(files), reportError);
    if (!location.hash.startsWith("#/library")) location.hash = "#/library";
  });
}

/** A dialog may have a file field of its own. @param {DragEvent} event */
function isOurs(event) {
  return event.dataTransfer?.types.includes("Files") && !document.querySelector("dialog[open]");
}
