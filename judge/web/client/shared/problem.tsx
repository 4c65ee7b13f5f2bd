import type { VNode } from "preact";

export function Problem({ message }: { message?: string }): VNode | null {
  return message ? <p class="notice bad problem" role="alert">{message}</p> : null;
}
