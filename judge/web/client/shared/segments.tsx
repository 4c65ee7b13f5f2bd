import type { VNode } from "preact";

interface Props<T> {
  options: [value: T, name: string][];
  chosen: T;
  onChoose(value: T): void;
  /** What is being chosen, where the names do not say. */
  label?: string;
}

/** A row of buttons, of which one is pressed. */
export function Segments<T>({ options, chosen, onChoose, label }: Props<T>): VNode {
  return (
    <span class="segments" role={label ? "group" : undefined} aria-label={label}>
      {options.map(([value, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {name}
        </button>
      ))}
    </span>
  );
}
