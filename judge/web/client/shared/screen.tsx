import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refusal } from "./refusal.tsx";
import { catchFocus, moves, restoreScroll } from "./router.ts";
import { TopBar } from "./top_bar.tsx";

interface ScreenProps {
  name: string;
  title?: string;
  problem?: string;
  /** Nothing, until the screen has its data. */
  children: ComponentChildren;
}

/** The frame of the screens that scroll as a whole. */
export function Screen({ name, title, problem, children }: ScreenProps): VNode {
  const isDrawn = Boolean(children);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isDrawn) return;
    restoreScroll();
    catchFocus(main.current);
  }, [isDrawn, moves.value]);
  return (
    <>
      <TopBar title={title} />
      <Refusal message={problem} />
      {isDrawn && <main ref={main} tabIndex={-1} class={`study ${name}`}>{children}</main>}
    </>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): VNode {
  return <>{warnings.map((warning) => <p key={warning} class="notice warn">{warning}</p>)}</>;
}
