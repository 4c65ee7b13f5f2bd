import { type Window, windowAround } from "../../signature/window.ts";

/** Like `windowAround`, but it stays put while `at` moves a little, and then turns a page. */
export function steadyWindow(
  length: number,
  { at = 0, most }: { at?: number; most: number },
): Window {
  return windowAround(length, { at: at - at % Math.ceil(most / 2), most });
}
