import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { harmless } from "../../../check/visible.ts";
import { codeBlock } from "../shared/code_block.ts";
import { useFetched } from "../shared/use_fetched.ts";

interface Props {
  source: string;
  language: string;
  /** The current line and what happens there, and the line that ran before it. */
  marks: { line: number; event: string; before?: number };
  onLine(line: number): void;
}

type Token = { text: string; colour?: string };

/** The recorded source. A step moves two marks, and draws no line again. */
export function CodeView({ source, language, marks, onLine }: Props): VNode {
  const box = useRef<HTMLElement>(null);
  const text = useMemo(() => harmless(source.trimEnd()), [source]);
  const coloured = useFetched(() => colouredLines(text, language), [text]).value.value;
  const lines = useMemo(() => {
    const all = coloured ?? text.split("\n").map((text) => [{ text }]);
    return <ol>{all.map((tokens, at) => <Line key={at} number={at + 1} tokens={tokens} />)}</ol>;
  }, [text, coloured]);

  useLayoutEffect(() => {
    const pane = box.current!;
    const [now, before] = [marks.line, marks.before ?? 0].map((line) =>
      pane.firstElementChild!.children[line - 1] as HTMLElement | undefined
    );
    before?.setAttribute("data-event", "before");
    now?.setAttribute("data-event", marks.event);
    now?.setAttribute("aria-current", "step");
    if (now) keepInSight(now, pane);
    return () => {
      for (const line of [now, before]) line?.removeAttribute("data-event");
      now?.removeAttribute("aria-current");
    };
  }, [marks.line, marks.event, marks.before]);

  const onClick = ({ target }: MouseEvent): void => {
    const line = (target as Element).closest("li")?.dataset.line;
    if (line && getSelection()?.isCollapsed) onLine(Number(line));
  };
  return (
    <section ref={box} class="source" aria-label="The code that ran" tabIndex={0} onClick={onClick}>
      {lines}
    </section>
  );
}

/** Its indentation is a margin, so that a line that wraps stays inside its block. */
function Line({ number, tokens }: { number: number; tokens: Token[] }): VNode {
  const indent = tokens[0]?.text.replaceAll("\t", "    ").search(/\S|$/) ?? 0;
  return (
    <li data-line={number} style={{ "--indent": indent }}>
      <code>
        {tokens.map(({ text, colour }, at) => (
          <span key={at} class={colour}>{at === 0 ? text.trimStart() : text}</span>
        ))}
      </code>
    </li>
  );
}

function keepInSight({ offsetTop, offsetHeight }: HTMLElement, pane: HTMLElement): void {
  const [top, margin] = [offsetTop - pane.scrollTop, 16];
  if (top >= margin && top + offsetHeight + margin <= pane.clientHeight) return;
  pane.scrollTop = offsetTop - (pane.clientHeight - offsetHeight) / 3;
}

async function colouredLines(source: string, language: string): Promise<Token[][] | undefined> {
  const { block, coloured } = codeBlock(source, language);
  await coloured;
  const lines: Token[][] = [[]];
  for (const { textContent: text, className: colour } of block.children) {
    if (text === "\n") lines.push([]);
    else lines.at(-1)!.push({ text, colour });
  }
  return block.children.length > 0 ? lines : undefined;
}
