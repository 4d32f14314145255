import { settings } from "../store/settings.js";
import { iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/**
 * The buttons that change how a board looks and sounds.
 * @param {() => void} onFlip @param {AbortSignal} signal
 */
export function boardTools(onFlip, signal) {
  const flip = iconButton("flip", "Flip the board", onFlip);
  const numbers = iconButton("numbers", "Square numbers", () =>
    settings.set({ squareNumbers: !settings.state.squareNumbers }),
  );
  const sound = iconButton("sound", "Sounds", () =>
    settings.set({ sounds: !settings.state.sounds }),
  );
  settings.subscribe(({ squareNumbers, sounds }) => {
    numbers.ariaPressed = String(squareNumbers);
    sound.ariaPressed = String(sounds);
    sound.replaceChildren(icon(sounds ? "sound" : "muted"));
  }, signal);
  return [flip, numbers, sound];
}
