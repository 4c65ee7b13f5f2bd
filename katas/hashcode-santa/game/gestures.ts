/// <reference lib="dom" />
import type { Pixel } from "./camera.ts";

export interface Gestures {
  tap(at: Pixel): void;
  /** A mouse is over `at`, or has left. */
  hover(at: Pixel | undefined): void;
  drag(by: Pixel): void;
  zoom(factor: number, anchor: Pixel): void;
}

/** A press that strays fewer pixels than this is a tap. */
const TAP_SLOP = 6;

/** Turns a mouse, a wheel, and one or two fingers on `surface` into gestures. */
export function watchGestures(surface: HTMLElement, on: Gestures): void {
  const pointers = new Map<number, Pixel>();
  let isTap = false;
  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pixel => ({ x: offsetX, y: offsetY });
  const apart = (from: Pixel, to: Pixel): number => Math.hypot(to.x - from.x, to.y - from.y);

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    isTap = pointers.size === 1;
  });
  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from) return on.hover(to);
    if (isTap && apart(from, to) < TAP_SLOP) return;
    isTap = false;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((pointer) => pointer !== to);
    if (other) on.zoom(Math.max(1, apart(other, to)) / Math.max(1, apart(other, from)), other);
    else on.drag({ x: to.x - from.x, y: to.y - from.y });
  });
  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && isTap) on.tap(pixelOf(event));
  });
  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  surface.addEventListener("pointerleave", () => on.hover(undefined));
  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as a small turn of the wheel with Ctrl held.
    on.zoom(Math.exp(-pixels / (event.ctrlKey ? 120 : 400)), pixelOf(event));
  }, { passive: false });
}
