import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** When the focused element is removed from within the returned ref, `fallback` there takes the focus. */
export function useKeptFocus(fallback: string): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const within = ref.current!;
    let focused: Element | undefined;
    const note = ({ target }: Event): void => void (focused = target as Element);
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected) return;
      focused = undefined;
      if (document.activeElement !== document.body) return;
      within.querySelector<HTMLElement>(fallback)?.focus({ preventScroll: true });
    });
    within.addEventListener("focusin", note);
    observer.observe(within, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return ref;
}
