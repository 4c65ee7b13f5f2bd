import type { VNode } from "preact";

/** An item of a `dl.figures`: a large number below its name. */
export function Statistic(
  { name, value, note }: { name: string; value: string | number; note?: string },
): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{value}</strong> <small>{note}</small>
      </dd>
    </div>
  );
}
