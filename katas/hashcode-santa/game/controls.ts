/// <reference lib="dom" />
import { type Acceleration, DIRECTIONS } from "../rules/action.ts";
import type { Pixel } from "./camera.ts";
import { type Command, COMMAND_KEYS, STEERING_KEYS } from "./keys.ts";
import type { Page } from "./markup.ts";

export interface Controls {
  press(direction: Acceleration): void;
  /** Lets go of one direction, or of all. */
  release(direction?: Acceleration): void;
  run(command: Command, how: { isRepeat: boolean }): void;
  pan(by: Pixel): void;
}

const PAN_PIXELS = 60;

/** Sends the keyboard and the page's buttons to `controls`. */
export function watchControls(
  page: Page,
  { controls, signal }: { controls: Controls; signal: AbortSignal },
): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") page.part("map").focus();
    if (isForGame(event, page) && handleKey(event, controls)) event.preventDefault();
  }, { signal });
  addEventListener("keyup", ({ key }) => {
    const direction = STEERING_KEYS.get(key.toLowerCase());
    if (direction) controls.release(direction);
    // macOS reports no release of a key while ⌘ is down.
    else if (key === "Meta") controls.release();
  }, { signal });
  addEventListener("blur", () => controls.release(), { signal });

  for (const button of page.root.querySelectorAll<HTMLElement>("[data-command]")) {
    button.addEventListener("click", () => {
      controls.run(button.dataset.command as Command, { isRepeat: false });
    });
  }
  for (const button of page.root.querySelectorAll<HTMLElement>("[data-steer]")) {
    const direction = button.dataset.steer as Acceleration;
    button.addEventListener("pointerdown", () => controls.press(direction));
    for (const ending of ["pointerup", "pointerleave", "pointercancel"]) {
      button.addEventListener(ending, () => controls.release(direction));
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", ({ detail }) => {
      if (detail > 0) return; // A pointer's click, which was handled as it went down.
      controls.press(direction);
      controls.release(direction);
    });
  }

  // After a pointer has used a control, the arrow keys should steer, not change that control.
  let usesPointer = false;
  page.root.addEventListener("pointerdown", () => usesPointer = true, { signal });
  page.root.addEventListener("keydown", () => usesPointer = false, { signal });
  const refocus = (): void => {
    if (usesPointer) page.part("map").focus({ preventScroll: true });
  };
  page.root.addEventListener("change", refocus, { signal });
  page.root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button, summary")) refocus();
  }, { signal });
}

/** A focused control keeps the keys that work it. */
function isForGame({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent, page: Page): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  if (target !== document.body && !page.root.contains(target)) return false;
  if (target.matches("select")) return false;
  if (target.matches("[type=range]")) return !key.startsWith("Arrow");
  return !target.matches("button, summary, input") || (key !== " " && key !== "Enter");
}

function handleKey({ key, shiftKey, repeat }: KeyboardEvent, controls: Controls): boolean {
  const name = key.toLowerCase();
  const direction = STEERING_KEYS.get(name);
  const command = (shiftKey && COMMAND_KEYS.get(`shift+${name}`)) || COMMAND_KEYS.get(name);
  if (direction && shiftKey) {
    const { c, r } = DIRECTIONS[direction];
    controls.pan({ x: -c * PAN_PIXELS, y: r * PAN_PIXELS });
  } else if (direction) controls.press(direction);
  else if (command) controls.run(command, { isRepeat: repeat });
  return Boolean(direction ?? command);
}
