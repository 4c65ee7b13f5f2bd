import type { VNode } from "preact";
import { Problem } from "./problem.tsx";

/** What stands in for a screen that cannot be shown. */
export function Refusal({ message }: { message?: string }): VNode | null {
  if (!message) return null;
  return (
    <main class="study">
      <header class="heading">
        <h1>This cannot be shown</h1>
      </header>
      <Problem message={message} />
    </main>
  );
}
