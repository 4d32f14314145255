// What the dashboard's charts are drawn over: games learned, or versions.
//
// The two differ once a version is made without a game. An edit keeps the count of games, so its
// weights jump where they stand. A reset or a return to an old version takes the count back, and
// the games that it undid have no place left on that axis.

import { counted, plain } from "../../../ui/format.js";

/** @import { CurvePoint } from "../../../api/lab-types.js" */
/** @import { State } from "./store.js" */
/** @typedef {{version: number, games_learned: number}} Mark */

/** @type {(keyof State)[]} */
export const AXIS_PARTS = ["history", "curve", "opened", "from", "to", "logarithmic", "byVersion"];

export class Axis {
  #state;
  /** Where the count of games went back. @type {Mark[]} */
  #setbacks;

  /** @param {State} state */
  constructor(state) {
    const { versions, games_learned } = state.history;
    const marks = versions.map((version, index) => ({
      version,
      games_learned: games_learned[index],
      index,
    }));
    this.#state = state;
    this.#setbacks = state.byVersion
      ? []
      : marks.filter(({ games_learned: games, index }) => games < games_learned[index - 1]);
    /** Those of the history's versions that are drawn, each with its index there. */
    this.marks = this.#drawn(marks);
    /** @type {CurvePoint[]} */
    this.curve = this.#drawn(state.curve);
  }

  get hidesUndoneGames() {
    return this.#setbacks.length > 0;
  }

  /** A chart's data but for its lines. @param {Mark[]} points of `marks` or `curve` */
  over(points) {
    const { byVersion, logarithmic, opened } = this.#state;
    const [first, last] = [this.marks[0], this.marks.at(-1)];
    /** @type {[number, number] | undefined} */
    const range = last && [this.#xOf(first), this.#xOf(last)];
    return {
      xName: byVersion ? "Version" : "Games learned",
      x: points.map((point) => this.#xOf(point)),
      range,
      logarithmic,
      marker: opened && !this.#isUndone(opened) ? this.#xOf(opened) : null,
      /** @param {number} index */
      remarkAt(index) {
        const { version, games_learned } = points[index];
        if (version === games_learned) return "";
        return byVersion
          ? `${counted(games_learned, "game")} learned`
          : `version ${plain(version)}`;
      },
    };
  }

  /**
   * The first and last version of a stretch of the axis. Between two marks, each game is taken to
   * have made one version.
   * @param {number} from @param {number} to @returns {[number, number]}
   */
  versionsWithin(from, to) {
    const { marks } = this;
    const start = marks.findLast((mark) => this.#xOf(mark) < from);
    const end = marks.find((mark) => this.#xOf(mark) > to);
    const first = start ? start.version + from - this.#xOf(start) : marks[0].version;
    const last = end ? end.version + to - this.#xOf(end) : marks[marks.length - 1].version;
    // Going back to a later version adds many games in one version.
    return first <= last ? [first, last] : [(start ?? marks[0]).version, end?.version ?? last];
  }

  /** @param {Mark} mark */
  #xOf({ version, games_learned }) {
    return this.#state.byVersion ? version : games_learned;
  }

  /** @param {Mark} mark */
  #isUndone({ version, games_learned }) {
    return this.#setbacks.some(
      (back) => version < back.version && games_learned >= back.games_learned,
    );
  }

  /** @template {Mark} Point @param {Point[]} points */
  #drawn(points) {
    const { from, to } = this.#state;
    /** @type {Point[]} */
    const drawn = [];
    for (const point of points) {
      if (point.version < (from ?? 0) || point.version > (to ?? Infinity) || this.#isUndone(point))
        continue;
      // A thinned history may have missed a small setback that the curve shows.
      while (drawn.length > 0 && this.#xOf(drawn[drawn.length - 1]) > this.#xOf(point)) drawn.pop();
      drawn.push(point);
    }
    return drawn;
  }
}
