const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Runs changes to the board one after another, leaving each the time to be seen. */
export class Timeline {
  /** @type {{change: () => void, holdMs: number}[]} */
  #steps = [];
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {() => void} change @param {number} [holdMs] */
  add(change, holdMs = 0) {
    this.#steps.push({ change, holdMs });
    if (!this.#timer) this.#advance();
  }

  /** Skips to the end, so that nobody waits for an animation. */
  finish() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const { change } of this.#steps.splice(0)) change();
    this.#redraw();
  }

  #advance() {
    this.#timer = 0;
    for (let step = this.#steps.shift(); step; step = this.#steps.shift()) {
      step.change();
      if (step.holdMs > 0 && !reducedMotion.matches && !document.hidden) {
        this.#timer = setTimeout(() => this.#advance(), step.holdMs);
        break;
      }
    }
    this.#redraw();
  }
}

/** The time that a piece takes to glide: `--glide` in tokens.css. */
export const HOP_MS = 190;
