import type { VNode } from "preact";

/** A bar that is filled by a share. Its figures stand beside it, so it is hidden from screen readers. */
export function Meter({ value, of }: { value: number; of: number }): VNode {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${of > 0 ? 100 * value / of : 0}%` }} />
    </span>
  );
}
