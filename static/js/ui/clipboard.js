import { toast } from "./toast.js";

/** @param {string} text @param {string} what as in "The FEN" */
export async function copyText(text, what) {
  // Browsers keep the clipboard from pages that come over a network without HTTPS.
  if (!navigator.clipboard)
    throw new Error("This browser allows no copying here. Select the text instead.");
  await navigator.clipboard.writeText(text);
  toast(`${what} is copied.`);
}
