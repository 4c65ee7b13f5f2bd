import type { VNode } from "preact";
import type { Listed } from "../../protocol.ts";
import { Icon } from "./icon.tsx";

export const STATUS_NAMES: Record<Listed["status"], string> = {
  new: "New",
  tried: "Tried",
  solved: "Solved",
  due: "Due for review",
};

export function StatusMark({ status }: Pick<Listed, "status">): VNode {
  const name = STATUS_NAMES[status];
  return (
    <span class={`icon-box status-mark ${status}`} role="img" aria-label={name} title={name}>
      {status === "solved" && <Icon name="check" />}
      {status === "due" && <Icon name="clock" />}
    </span>
  );
}

export function DifficultyBadge({ difficulty }: Pick<Listed, "difficulty">): VNode {
  return <span class={`difficulty ${difficulty ?? ""}`}>{difficulty}</span>;
}

export function Tag({ name, tabIndex }: { name: string; tabIndex?: number }): VNode {
  return <a class="tag" tabIndex={tabIndex} href={`/?tag=${encodeURIComponent(name)}`}>{name}</a>;
}
