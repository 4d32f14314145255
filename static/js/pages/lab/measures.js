// The measures of learning, named and explained once for agents and experiments alike.

import { percent, precise, typeset, whole } from "./notation.js";
import { link } from "./parts.js";

/** @typedef {"rating" | "held_out_error" | "mean_squared_error"} Measure */

export const MEASURES = {
  rating: {
    label: "Rating",
    format: whole,
    about: () => [
      "Elo against a ladder of fixed opponents (dotted), looking two moves ahead if it can. Random play is 0; a lead of 200 takes three points in four. ",
      link("Why can it fall?", "#/lab/guide/falls"),
      " ",
    ],
  },
  held_out_error: {
    label: "Held-out error",
    format: whole,
    about: () =>
      typeset(
        "The mean of (result − V(b))² on games that it never learns from. It stays in the thousands, since much of a result of ±100 cannot be foreseen. Lower is better. ",
      ),
  },
  mean_squared_error: {
    label: "Training error",
    format: precise,
    about: () => [
      ...typeset(
        "The mean of (V_train(b) − V(b))², which learning pushes down. It is small even when V knows nothing, since V helps to make its own targets. ",
      ),
      link("Why two errors?", "#/lab/guide/errors"),
      " ",
    ],
  },
};

/** The training error of an agent that learns moves. */
export const WRONG_MOVES = {
  label: "Training error",
  format: percent,
  about: () => [
    "The share of correct moves that it did not rank first. Forced moves are not counted.",
  ],
};

/**
 * A ranking of moves foresees no result, so its held-out error means nothing.
 * @param {import("../../api/lab-types.js").Experiment} experiment @param {{label: string}} arm @param {Measure} name
 */
export function isMeasured({ settings }, arm, name) {
  const design = settings.arms.find(({ label }) => label === arm.label)?.agent;
  return name !== "held_out_error" || design?.target !== "move";
}

/** @param {import("../../api/lab-types.js").Rung[]} ladder */
export function ladderGuides(ladder) {
  return ladder.map(({ name, rating }) => ({ value: rating, label: name }));
}
