/** The slider, buttons and keys that move through a trace. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "../../../coach/trace/replay.ts";
import { withCommas } from "../../../support/text.ts";

interface Props {
  moments: Moment[];
  at: number;
  caption: string;
  onMove(at: number): void;
}

const MOVES: { label: string; key: string; icon: string; to(props: Props): number }[] = [
  { label: "First step", key: "Home", icon: "M6 5v14M18 5l-7 7 7 7", to: () => 0 },
  {
    label: "Back over calls",
    key: "Shift+ArrowLeft",
    icon: "M20 16a8 8 0 0 0-15.5-2M4 8v6h6M12 19h.01",
    to: (props) => overCalls(props, -1),
  },
  { label: "Back", key: "ArrowLeft", icon: "M15 5l-7 7 7 7", to: ({ at }) => at - 1 },
  { label: "Forward", key: "ArrowRight", icon: "M9 5l7 7-7 7", to: ({ at }) => at + 1 },
  {
    label: "Forward over calls",
    key: "Shift+ArrowRight",
    icon: "M4 16a8 8 0 0 1 15.5-2M20 8v6h-6M12 19h.01",
    to: (props) => overCalls(props, 1),
  },
  { label: "Last step", key: "End", icon: "M18 5v14M6 5l7 7-7 7", to: () => Infinity },
];

export function Controls(props: Props): VNode {
  const { moments: { length }, at, caption, onMove } = props;
  const slider = useRef<HTMLInputElement>(null);
  const move = ({ to }: typeof MOVES[number]): void =>
    onMove(Math.max(0, Math.min(to(props), length - 1)));
  useLayoutEffect(() => slider.current!.focus(), []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const found = MOVES.find(({ key }) => key === (event.shiftKey ? "Shift+" : "") + event.key);
      // A wide drawing that has the focus scrolls by these keys.
      const scrolls = (event.target as Element).matches(".scroller");
      if (!found || scrolls || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      move(found);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const count = `${withCommas(at + 1)} of ${withCommas(length)}`;
  return (
    <div class="controls">
      <p class="caption" role="status">{caption}</p>
      <span class="moves">
        {MOVES.map((each, place) => (
          <button
            key={each.key}
            type="button"
            class={each.key === "ArrowRight" ? "primary" : undefined}
            aria-label={each.label}
            aria-keyshortcuts={each.key}
            aria-disabled={at === (place < MOVES.length / 2 ? 0 : length - 1)}
            title={`${each.label} (${
              each.key.replace("ArrowLeft", "←").replace("ArrowRight", "→")
            })`}
            onClick={() => move(each)}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={each.icon} />
            </svg>
          </button>
        ))}
      </span>
      <input
        ref={slider}
        type="range"
        aria-label="Step"
        aria-valuetext={count}
        min={1}
        max={length}
        value={at + 1}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber - 1)}
      />
      <small class="count" style={{ minWidth: `${2 * withCommas(length).length + 3}ch` }}>
        {count}
      </small>
    </div>
  );
}

/** The nearest step that is no deeper. From a call that is its return, and the other way round. */
function overCalls({ moments, at }: Props, direction: 1 | -1): number {
  const levelOf = ({ step: { depth, event } }: Moment): number =>
    event === "call" || event === "return" ? depth - 0.5 : depth;
  let next = at + direction;
  while (moments[next] && levelOf(moments[next]) > levelOf(moments[at])) next += direction;
  return next;
}
