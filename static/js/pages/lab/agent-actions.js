// What can be done to an agent. Most of it asks first, in a dialog.

import { createGame } from "../../api/client.js";
import * as lab from "../../api/lab.js";
import { whenReady } from "../../store/server.js";
import { confirmDialog, formDialog } from "../../ui/dialog.js";
import { plain, titled } from "../../ui/format.js";
import { openAgent } from "./address.js";
import { learningChoices } from "./design-choices.js";
import { fieldGrid, inputField, labForm, nameField, numberField } from "./fields.js";
import { freeName } from "./names.js";
import { note } from "./parts.js";

/** @import { Agent } from "../../api/types.js" */

export async function askToImport() {
  const file = inputField("Agent file", "A .crownhead file, as Export saves it.", {
    type: "file",
    name: "file",
    required: true,
  });
  const made = formDialog({
    title: "Import an agent",
    body: labForm(file, nameField("", false)),
    action: "Import",
    submit: (form) =>
      lab.importAgent(/** @type {File} */ (form.get("file")), String(form.get("name")) || null),
  });
  openAgent(await made);
}

/** @param {Agent} agent @param {number | null} version null for the latest */
export async function askToFork(agent, version) {
  const [name, options] = await Promise.all([
    freeName(`${agent.name}-fork`),
    lab.getDesignOptions(),
  ]);
  const learning = learningChoices(agent, options);
  const origin = version === null ? agent.name : `version ${plain(version)} of ${agent.name}`;
  const made = formDialog({
    title: `Fork ${origin}`,
    body: labForm(
      note("A new agent starts from these weights. Change one setting to see what it does."),
      nameField(name),
      learning.element,
    ),
    action: "Fork",
    submit: (form) =>
      lab.forkAgent(agent.name, { name: form.get("name"), version, ...learning.read(form) }),
  });
  openAgent(await made);
}

/** @param {Agent} agent */
export async function askForSettings(agent) {
  const learning = learningChoices(agent, await lab.getDesignOptions());
  const description = inputField("Description", "", {
    name: "description",
    value: agent.description,
    maxlength: 1000,
  });
  await formDialog({
    title: `How ${agent.name} learns`,
    body: labForm(
      note("A run that is going takes these up at once."),
      learning.element,
      description,
    ),
    action: "Save",
    submit: (form) =>
      lab.changeAgent(agent.name, { description: form.get("description"), ...learning.read(form) }),
  });
}

/** @param {Agent} agent */
export async function askToEditWeights({ name, weights }) {
  const shown = Object.entries(weights).map(([feature, weight]) => ({
    feature,
    value: Number(weight.toPrecision(6)),
  }));
  const fields = shown.map(({ feature, value }) =>
    numberField(titled(feature), "", { name: feature, value, step: "any", required: true }),
  );
  await formDialog({
    title: `Edit the weights of ${name}`,
    body: labForm(
      note("They become a new version, and the old one stays. A win is worth +100."),
      fieldGrid(...fields),
    ),
    action: "Save",
    submit(form) {
      // The boxes are rounded, so those that were left alone must not be sent.
      const changed = shown.filter(({ feature, value }) => Number(form.get(feature)) !== value);
      const edits = changed.map(({ feature }) => [feature, Number(form.get(feature))]);
      return edits.length > 0
        ? lab.editWeights(name, { weights: Object.fromEntries(edits) })
        : null;
    },
  });
}

/** @param {Agent} agent */
export async function askToDelete({ name }) {
  const warning = "Its versions, runs and lessons go for good. People's games against it stay.";
  if (!(await confirmDialog(`Delete ${name}?`, warning, "Delete"))) return;
  await lab.deleteAgent(name);
  location.hash = "#/lab";
}

/** @param {string} agent @param {number | null} [version] */
export async function playAgainst(agent, version = null) {
  await whenReady();
  location.hash = `#/game/${(await createGame({ agent, version })).id}`;
}
