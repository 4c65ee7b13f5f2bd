import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 };

/** A bar to drag between two panes. It sets their parent's `--share`, in percent, and remembers it. */
export function Splitter(
  { orientation, usual }: { orientation: "vertical" | "horizontal"; usual: number },
): VNode {
  const key = `judge:split:${orientation}`;
  const bar = useRef<HTMLDivElement>(null);
  const chosen = useSignal(Number(localStorage.getItem(key)));
  const share = chosen.value || usual;
  const panes = (): HTMLElement => bar.current!.parentElement!;
  useLayoutEffect(() => panes().style.setProperty("--share", `${share}%`), [share]);
  const move = (percent: number): void => {
    chosen.value = Math.max(20, Math.min(80, percent));
    localStorage.setItem(key, String(chosen.value));
  };
  const reset = (): void => {
    chosen.value = 0;
    localStorage.removeItem(key);
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (!bar.current!.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = panes().getBoundingClientRect();
    move(100 * (orientation === "vertical" ? (clientX - x) / width : (clientY - y) / height));
  };
  return (
    <div
      ref={bar}
      class={`splitter ${orientation}`}
      role="separator"
      tabIndex={0}
      aria-label="Resize the panes"
      aria-orientation={orientation}
      aria-valuenow={Math.round(share)}
      data-is-chosen={chosen.value > 0}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onDblClick={reset}
      onKeyDown={({ key }) => STEPS[key] && move(share + STEPS[key])}
    />
  );
}
