// Quiet sounds, synthesised: a knock for a move, one a hop for a capture, a chime for the end.

import { settings } from "../store/settings.js";
import { isCapture, pathOf } from "./notation.js";

const LOUDNESS = 0.14;
const SILENCE = 0.0001;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} move */
export function soundOfMove(move) {
  const knocks = isCapture(move) ? pathOf(move).length : 1;
  for (let knock = 0; knock < knocks; knock++) {
    tone({ from: 420 + 70 * knock, to: 150, seconds: 0.07, delay: 0.075 * knock });
  }
}

export function soundOfEnd() {
  tone({ from: 523, seconds: 0.5, delay: 0.45 });
  tone({ from: 784, seconds: 0.7, delay: 0.6 });
}

/** @param {{from: number, to?: number, seconds: number, delay: number}} shape pitches in hertz */
function tone({ from, to = from, seconds, delay }) {
  // A browser holds back sound until the page has been used, and would then play it all at once.
  if (!settings.state.sounds || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { type: "triangle" });
  const volume = new GainNode(audio, { gain: SILENCE });
  wave.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  volume.gain
    .setValueAtTime(SILENCE, start)
    .exponentialRampToValueAtTime(LOUDNESS, start + 0.004)
    .exponentialRampToValueAtTime(SILENCE, start + seconds);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(start + seconds);
}
