// Imports, one at a time. They go on, and keep their reports, whichever page is open.

import { importPdn, LARGEST_FILE_MB } from "../api/library.js";
import { messageOf } from "../ui/toast.js";
import { onServerEvent } from "./live.js";
import { whenReady } from "./server.js";
import { Store } from "./store.js";

/**
 * @typedef {object} Upload
 * @property {string} label tells its progress from that of other tabs' imports
 * @property {string} name
 * @property {number | null} fraction null until the server has begun
 * @property {import("../api/library.js").ImportReport | null} report
 * @property {string | null} error
 */

export const imports = new Store({ uploads: /** @type {Upload[]} */ ([]), finished: 0 });

let queue = whenReady();

/** @param {Iterable<File>} files */
export function importFiles(files) {
  for (const file of files) {
    const label = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const upload = { label, name: file.name, fraction: null, report: null, error: null };
    imports.set({ uploads: [...imports.state.uploads, upload] });
    queue = queue.then(() => send(file, label));
  }
}

/** @param {string} text */
export function importText(text) {
  importFiles([new File([text], "Pasted text")]);
}

/** @param {string} label */
export function dismiss(label) {
  imports.set({ uploads: imports.state.uploads.filter((upload) => upload.label !== label) });
}

/** @param {File} file @param {string} label */
async function send(file, label) {
  const done = new AbortController();
  onServerEvent(
    "import",
    (it) => it.label === label && change(label, { fraction: it.fraction }),
    done.signal,
  );
  try {
    // A browser that is refused in mid-upload reports a lost connection, not the server's reason.
    if (file.size > LARGEST_FILE_MB * 2 ** 20) {
      throw new Error(
        `A file may have ${LARGEST_FILE_MB} MB at most. Split it, and import the parts.`,
      );
    }
    change(label, { report: await importPdn(file, label) });
  } catch (error) {
    change(label, { error: messageOf(error) });
  }
  done.abort();
  imports.set({ finished: imports.state.finished + 1 });
}

/** @param {string} label @param {Partial<Upload>} changes */
function change(label, changes) {
  const uploads = imports.state.uploads.map((it) =>
    it.label === label ? { ...it, ...changes } : it,
  );
  imports.set({ uploads });
}
