/** The address is the state of what is shown, so every view can be reloaded and linked to. */
import { signal } from "@preact/signals";

/** Browsers refuse to change a history entry as often as a page scrolls. */
const SCROLL_NOTED_AFTER_MS = 150;

export const address = signal(new URL(location.href));

/** Counts the moves by link, Back and Forward. A change in place, such as a filter's, is none. */
export const moves = signal(0);

let scrollTimer: ReturnType<typeof setTimeout> | undefined;
let scrollOnArrival = 0;

export function go(to: string, { replace = false } = {}): void {
  const url = new URL(to, location.href);
  noteScroll();
  if (replace || url.href === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  arrive();
  if (!replace) moves.value++;
}

/** Sets one parameter of the address, or with no value removes it. */
export function setParameter(key: string, value: string): void {
  const url = new URL(address.value);
  if (value) url.searchParams.set(key, value);
  else url.searchParams.delete(key);
  go(url.href, { replace: true });
}

/** Keeps what the address does not say in `history.state`, for Back, Forward and a reload. */
export function remember(values: object): void {
  history.replaceState({ ...history.state, ...values }, "");
}

/**
 * For what covers the whole screen: Back, or any other move, calls `close`. Returns what to call
 * when it is closed by its own controls.
 */
export function closeOnBack(close: () => void): () => void {
  noteScroll();
  history.pushState(history.state, "");
  const opened = moves.peek();
  const stop = moves.subscribe((count) => {
    if (count === opened) return;
    stop();
    close();
  });
  return () => void (moves.peek() === opened && history.back());
}

/** Call once a screen is drawn. The browser's own attempt comes before it has its data. */
export function restoreScroll(): void {
  // After the parts that are still waiting to be drawn again.
  queueMicrotask(() => scrollTo(0, scrollOnArrival));
}

/** Call once a screen is drawn. The link that led to it has gone, and the focus with it. */
export function catchFocus(element: HTMLElement | null): void {
  const isAdrift = moves.peek() > 0 && document.activeElement === document.body;
  if (isAdrift) element?.focus({ preventScroll: true });
}

/** Makes plain links to other views change the view without loading the page again. */
export function followLinks(): void {
  history.scrollRestoration = "manual";
  arrive();
  addEventListener("popstate", () => {
    arrive();
    moves.value++;
  });
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(noteScroll, SCROLL_NOTED_AFTER_MS);
  });
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || event.defaultPrevented || link.target || link.hash) return;
    if (link.hasAttribute("download") || !link.href.startsWith(`${location.origin}/`)) return;
    event.preventDefault();
    go(link.href);
  });
}

function arrive(): void {
  clearTimeout(scrollTimer);
  scrollOnArrival = history.state?.scroll ?? 0;
  address.value = new URL(location.href);
}

function noteScroll(): void {
  remember({ scroll: scrollY });
}
