/** What stands beside a value's own items. */
import type { VNode } from "preact";
import { harmless } from "../../../check/visible.ts";
import { withCommas } from "../../../support/text.ts";

export function More({ count, where }: { count?: number; where?: string }): VNode | null {
  return count ? <span class="more">{withCommas(count)} more{where && ` ${where}`}</span> : null;
}

export function Names({ names }: { names?: string[] }): VNode | null {
  return names?.length ? <span class="names">{harmless(names.join(" "))}</span> : null;
}
