/** A kata: the statement and hints on one side, the editor and its runs on the other. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { duration, megabytes } from "../../../support/units.ts";
import type { KataPage } from "../../protocol.ts";
import { Prose } from "../shared/prose.tsx";
import { ask, kataPath } from "../shared/api.ts";
import { DifficultyBadge, STATUS_NAMES, StatusMark, Tag } from "../shared/badges.tsx";
import { Icon } from "../shared/icon.tsx";
import { Problem } from "../shared/problem.tsx";
import { TopBar } from "../shared/top_bar.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { Editor } from "./editor/editor.tsx";
import { Hints } from "./hints.tsx";
import { Panels } from "./panels/panels.tsx";
import { Splitter } from "./splitter.tsx";
import { Bench } from "./state/bench.ts";

export function KataView({ name, view }: { name: string; view: string }): VNode {
  const { value: bench, problem } =
    useFetched(async () => new Bench(await ask<KataPage>(kataPath(name))), [name]).value;
  return (
    <>
      <TopBar title={bench?.kata.title ?? name}>
        {bench?.kata.playable && (
          <a class="bar-link" href={kataPath(name, "/play")}>
            <Icon name="game" /> Play
          </a>
        )}
      </TopBar>
      <Problem message={problem} />
      {bench && <Workbench bench={bench} view={view} />}
    </>
  );
}

function Workbench({ bench, view }: { bench: Bench; view: string }): VNode {
  const hasHelp = bench.kata.hasHints || bench.kata.reward !== null;
  const asksForHints = hasHelp && view === "hints";
  // The address names one tab. The other pane stays as it was.
  const readsHints = useSignal(asksForHints);
  useLayoutEffect(() => {
    if (asksForHints) readsHints.value = true;
    else bench.panel.value = bench.offers(view) ? view : "judge";
  }, [view]);
  useEffect(() => listenForKeys(bench), [bench]);
  return (
    <main class="workbench">
      <section class="card reading" aria-label="Statement and hints">
        <div class="wrapping-row toolbar">
          <nav class="tabs" aria-label="What to read">
            <a
              href={bench.addressOf(bench.panel.value)}
              aria-current={!readsHints.value}
              onClick={() => readsHints.value = false}
            >
              Statement
            </a>
            {hasHelp && (
              <a href={kataPath(bench.kata.name, "/hints")} aria-current={readsHints.value}>
                Hints
              </a>
            )}
          </nav>
          {bench.status.value !== "new" && (
            <span class="row standing">
              <StatusMark status={bench.status.value} />
              <span aria-hidden="true">{STATUS_NAMES[bench.status.value]}</span>
            </span>
          )}
        </div>
        <article class="reading-body" tabIndex={0} hidden={readsHints.value}>
          <Statement bench={bench} />
        </article>
        {readsHints.value && (
          <article class="reading-body" tabIndex={0}>
            <Hints bench={bench} />
          </article>
        )}
      </section>
      <Splitter orientation="vertical" usual={42} />
      <div class="solving">
        <Editor bench={bench} />
        <Splitter orientation="horizontal" usual={52} />
        <Panels bench={bench} />
      </div>
    </main>
  );
}

function Statement({ bench }: { bench: Bench }): VNode {
  const { difficulty, tags, languages, memoryLimitMb, statementHtml, takesInput } = bench.kata;
  const { name, timeLimitMs } = languages.find(({ id }) => id === bench.attempt.value.language)!;
  const tryInput = takesInput ? (input: string) => bench.tryInput(input) : undefined;
  const isSlow = languages.some((other) => other.timeLimitMs < timeLimitMs);
  return (
    <>
      <p class="wrapping-row facts">
        {difficulty && <DifficultyBadge difficulty={difficulty} />}
        <small class="limits" title={`The limits for one case in ${name}`}>
          {duration(timeLimitMs)}
          {isSlow && ` in ${name}`} · {megabytes(memoryLimitMb * 1024)}
        </small>
        {tags.map((tag) => <Tag key={tag} name={tag} />)}
      </p>
      {bench.kata.notes.map((note) => <p key={note} class="notice warn">{note}</p>)}
      <Prose html={statementHtml} onExample={tryInput} />
    </>
  );
}

/** Returns what ends the listening, and with it any run. */
function listenForKeys(bench: Bench): () => void {
  const onKey = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.key !== "Enter" && event.key !== "s") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (event.key === "s") bench.attempt.value.save();
    else bench.run(bench.panel.value);
  };
  // In the capturing phase, or the editor would take Ctrl+Enter for a new line.
  addEventListener("keydown", onKey, true);
  return () => {
    removeEventListener("keydown", onKey, true);
    bench.stop();
  };
}
