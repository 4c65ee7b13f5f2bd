import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** What is too wide scrolls sideways, with its mark in sight, and only then is a stop for Tab. */
export function Scroller({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current!;
    if (element.scrollWidth <= element.clientWidth) return element.removeAttribute("tabindex");
    element.tabIndex = 0;
    const frame = element.getBoundingClientRect();
    const marked = element.querySelector("[data-mark]")?.getBoundingClientRect();
    if (marked && (marked.left < frame.left || marked.right > frame.right)) {
      element.scrollLeft += marked.left - frame.left - frame.width / 2;
    }
  });
  return <div ref={box} class="scroller">{children}</div>;
}
