import type { VNode } from "preact";
import { numberOf } from "../../../kata/aliases.ts";
import type { Listed } from "../../protocol.ts";
import { kataPath } from "./api.ts";
import { DifficultyBadge, StatusMark, Tag } from "./badges.tsx";

/** An item of a `ul.kata-list`. */
export function KataRow({ kata, isBrief }: { kata: Listed; isBrief?: boolean }): VNode {
  const { name, title, status, tags, difficulty } = kata;
  return (
    <li class="kata-row">
      <StatusMark status={status} />
      <a class="wrapping-row kata-link" href={kataPath(name)}>
        <strong>{title}</strong>
        <code>{[!isBrief && name, numberOf(kata)].filter(Boolean).join(" · ")}</code>
      </a>
      {!isBrief && (
        <span class="row tags">
          {tags.map((tag) => <Tag key={tag} name={tag} tabIndex={-1} />)}
        </span>
      )}
      <DifficultyBadge difficulty={difficulty} />
    </li>
  );
}
