/** An earlier text, to read as it was or beside the present one. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "../../../../support/text.ts";
import { codeBlock } from "../../shared/code_block.ts";
import { Segments } from "../../shared/segments.tsx";
import { useFetched } from "../../shared/use_fetched.ts";

/** Past this many changed lines, two texts are shown as wholly different rather than searched. */
const MOST_CHANGES = 1000;

interface Texts {
  earlier: string;
  present: string;
}

export function Comparison({ language, ...texts }: Texts & { language: string }): VNode {
  const showsChanges = useSignal(false);
  return (
    <div class="comparison">
      <Segments
        options={[[false, "Code"], [true, "Changes since"]]}
        chosen={showsChanges.value}
        onChoose={(chosen) => showsChanges.value = chosen}
      />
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
