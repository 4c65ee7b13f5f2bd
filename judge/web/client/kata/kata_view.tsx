/** A kata: the statement and hints on one side, the editor and its runs on the other. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { duration, megabytes } from "../../../support/units.ts";
import type { KataPage } from "../../protocol.ts";
import type { KataPlace, Named, OpenRound } from "../../study_protocol.ts";
import { Briefing, RoundControls } from "../practice/round_controls.tsx";
import { Prose } from "../shared/prose.tsx";
import { ask, kataPath } from "../shared/api.ts";
import { DifficultyBadge, STATUS_NAMES, StatusMark, Tag } from "../shared/badges.tsx";
import { Icon } from "../shared/icon.tsx";
import { roundPath, topicPath } from "../shared/paths.ts";
import { Refusal } from "../shared/refusal.tsx";
import { round } from "../shared/round.ts";
import { address, catchFocus, remember, restoreScroll } from "../shared/router.ts";
import { TopBar } from "../shared/top_bar.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { Editor } from "./editor/editor.tsx";
import { Hints } from "./hints.tsx";
import { Panels } from "./panels/panels.tsx";
import { Runs } from "./runs/runs.tsx";
import { Splitter } from "./splitter.tsx";
import { Bench } from "./state/bench.ts";

const READINGS = { statement: "Statement", hints: "Hints", runs: "Runs" };
type Reading = keyof typeof READINGS;

interface Shown {
  /** The parts of the address after the kata's name. */
  view: string;
  item?: string;
}

export function KataView({ name, ...shown }: Shown & { name: string }): VNode {
  const { value: bench, problem } =
    useFetched(async () => new Bench(await ask<KataPage>(kataPath(name))), [name]).value;
  useLayoutEffect(() => bench && restoreScroll(), [bench]);
  const open = bench && roundOn(bench);
  return (
    <>
      <TopBar title={bench?.kata.title ?? name}>
        {open && <RoundControls bench={bench} round={open} />}
        {bench && !round.value && !bench.kata.scored && (
          <a class="bar-link" href={roundPath(bench.kata.name)} aria-label="Timed round">
            <Icon name="timer" /> <span class="wide">Timed round</span>
          </a>
        )}
        {bench?.kata.playable && !open && (
          <a class="bar-link" href={kataPath(name, "/play")}>
            <Icon name="game" /> Play
          </a>
        )}
      </TopBar>
      <Refusal message={problem} />
      {bench && <Workbench bench={bench} {...shown} />}
    </>
  );
}

function roundOn({ kata }: Bench): OpenRound | undefined {
  return round.value?.kata === kata.name ? round.value : undefined;
}

function Workbench({ bench, view, item }: Shown & { bench: Bench }): VNode {
  const { name, hasHints, reward } = bench.kata;
  const readings: Reading[] = hasHints || reward
    ? ["statement", "hints", "runs"]
    : ["statement", "runs"];
  const named = readings.find((each) => each === view);
  const reading = useSignal<Reading>(named ?? "statement");
  // The address names one tab. The other pane stays as it was, or as Back or a reload had left it.
  useLayoutEffect(() => {
    const left: { reading?: Reading; panel?: string } = history.state?.tabs ?? {};
    const panel = named ? left.panel ?? bench.panel.value : view;
    reading.value = named ?? left.reading ?? reading.value;
    bench.panel.value = bench.offers(panel) ? panel : "judge";
    remember({ tabs: { reading: reading.value, panel: bench.panel.value } });
  }, [address.value]);
  useEffect(() => catchFocus(document.querySelector(".reading-body:not([hidden])")), [
    address.value,
  ]);
  const opened = useRef(item);
  if (named) opened.current = item;
  useEffect(() => listenForKeys(bench), [bench]);
  const status = bench.status.value;
  const place = useFetched(() => ask<KataPlace>(kataPath(name, "/place")), [status]).value.value;
  const open = roundOn(bench);
  const tab = (to: Reading): VNode => (
    <a
      key={to}
      href={to === "statement" ? bench.addressOf(bench.panel.value) : kataPath(name, `/${to}`)}
      aria-current={reading.value === to}
      onClick={() => to === "statement" && (reading.value = to)}
    >
      {READINGS[to]}
    </a>
  );
  return (
    <main class="workbench">
      <section class="card reading" aria-label="Statement and hints">
        <div class="wrapping-row toolbar">
          <nav class="tabs" aria-label="What to read">{readings.map(tab)}</nav>
          {status !== "new" && !open && (
            <span class="row standing">
              <StatusMark status={status} />
              <span aria-hidden="true">{STATUS_NAMES[status]}</span>
              {status === "solved" && place?.next && (
                <a class="row" href={kataPath(place.next.name)} title={place.next.title}>
                  Next kata <Icon name="arrow" />
                </a>
              )}
            </span>
          )}
        </div>
        <article class="reading-body" tabIndex={0} hidden={reading.value !== "statement"}>
          <Statement bench={bench} topic={place?.topic} />
        </article>
        {reading.value !== "statement" && (
          <article key={reading.value} class="reading-body" tabIndex={0}>
            <h1 class="reading-title">{bench.kata.title}</h1>
            {reading.value === "hints"
              ? <Hints bench={bench} />
              : <Runs bench={bench} opened={opened.current} since={open?.began} />}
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

function Statement({ bench, topic }: { bench: Bench; topic?: Named | null }): VNode {
  const open = roundOn(bench);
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
        {!open && topic && <a class="lesson-link" href={topicPath(topic.id)}>{topic.title}</a>}
        {!open && tags.map((tag) => <Tag key={tag} name={tag} />)}
      </p>
      {open && <Briefing round={open} />}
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
