/** An earlier text, to read as it was or beside the present one. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "../../../../support/text.ts";
import { codeBlock } from "../../shared/code_block.ts";
import { useFetched } from "../../shared/use_fetched.ts";

/** Past this many changed lines, two texts are shown as wholly different rather than searched. */
const MOST_CHANGES = 1000;

interface Texts {
  earlier: string;
  present: string;
}

export function Comparison({ language, ...texts }: Texts & { language: string }): VNode {
  const showsChanges = useSignal(false);
  const choice = (label: string, isChanges: boolean): VNode => (
    <button
      type="button"
      aria-pressed={showsChanges.value === isChanges}
      onClick={() => showsChanges.value = isChanges}
    >
      {label}
    </button>
  );
  return (
    <div class="comparison">
      <span class="segments">{choice("Code", false)}{choice("Changes since", true)}</span>
      {showsChanges.value
        ? <Changes {...texts} />
        : <Code text={texts.earlier} language={language} />}
    </div>
  );
}

function Code({ text, language }: { text: string; language: string }): VNode {
  const host = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => host.current!.replaceChildren(codeBlock(text, language).block), [
    text,
    language,
  ]);
  return <pre ref={host} tabIndex={0} />;
}

function Changes({ earlier, present }: Texts): VNode | null {
  const { value: library, problem } = useFetched(() => import("diff"), []).value;
  const parts = useMemo(() => {
    if (!library) return undefined;
    const [before, after] = [earlier, present].map((text) => text.replace(/\n$/, "").split("\n"));
    return library.diffArrays(before, after, { maxEditLength: MOST_CHANGES }) ??
      [{ value: before, removed: true, added: false }, {
        value: after,
        removed: false,
        added: true,
      }];
  }, [library, earlier, present]);
  if (!parts) return problem ? <p class="muted">{problem}</p> : null;
  const [removed, added] = (["removed", "added"] as const).map((kind) =>
    counted(parts.reduce((sum, part) => sum + (part[kind] ? part.value.length : 0), 0), "line")
  );
  return (
    <>
      <small>
        {earlier === present
          ? "Nothing has changed."
          : `From this to the editor: ${removed} removed (−), ${added} added (+).`}
      </small>
      <pre class="changes" tabIndex={0}>
        <code>
          {parts.map(({ value, added, removed }) => {
            const Line = added ? "ins" : removed ? "del" : "span";
            return value.map((line, at) => <Line key={at}>{`${line}\n`}</Line>);
          })}
        </code>
      </pre>
    </>
  );
}
