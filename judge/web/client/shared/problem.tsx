import type { VNode } from "preact";

/** What the message has in backticks is shown as code. */
export function Problem({ message }: { message?: string }): VNode | null {
  const parts = message?.split(/`([^`\n]+)`/).map((part, at) =>
    at % 2 ? <code key={at}>{part}</code> : part
  );
  return message ? <p class="notice bad problem" role="alert">{parts}</p> : null;
}
