/** How the last round went, with what was hidden while it lasted. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { GRADE_WORDS } from "../../../practice/grade_words.ts";
import { minutesAndSeconds } from "../../../support/units.ts";
import type { DebriefPage } from "../../study_protocol.ts";
import { ask, kataPath } from "../shared/api.ts";
import { Tag } from "../shared/badges.tsx";
import { dayInWords } from "../shared/dates.ts";
import { Icon, IconBox } from "../shared/icon.tsx";
import { topicPath } from "../shared/paths.ts";
import { debriefWaits } from "../shared/round.ts";
import { Screen } from "../shared/screen.tsx";
import { Statistic } from "../shared/statistic.tsx";
import { useFetched } from "../shared/use_fetched.ts";

const EMBLEMS = { solved: "check", time: "clock", quit: "stop" } as const;

export function DebriefView(): VNode {
  const { value: debrief, problem } =
    useFetched(() => ask<DebriefPage | null>("/round/debrief"), [debriefWaits.value]).value;
  useEffect(() => void (debriefWaits.value = false), [debriefWaits.value]);
  return (
    <Screen name="practice" title="Debrief" problem={problem}>
      {debrief ? <Debrief debrief={debrief} /> : debrief === null && (
        <header class="heading">
          <h1>There is no debrief</h1>
          <p>
            One is shown when a round ends in this page. <a href="/practice">Start a round</a>
          </p>
        </header>
      )}
    </Screen>
  );
}

function Debrief({ debrief }: { debrief: DebriefPage }): VNode {
  const { kata, solved, time, review, topic, lesson, tags, archived } = debrief;
  const fact = (name: string, value: ComponentChildren): VNode => (
    <div>
      <dt>{name}</dt>
      <dd class="wrapping-row">{value}</dd>
    </div>
  );
  const [elapsed, allowed] = [time.elapsedMs, time.allowedMs].map(minutesAndSeconds);
  const peeked = debrief.peeked ? ", and the editorial" : "";
  return (
    <>
      <header class={`row heading ending ${solved ? "good" : "warn"}`}>
        <IconBox class="emblem" name={EMBLEMS[debrief.ending]} />
        <div>
          <h1>{debrief.headline}</h1>
          <p class="muted">{debrief.title}</p>
        </div>
      </header>
      <section class="card debrief" aria-label="Debrief">
        <dl class="figures">
          <Statistic name="Time" value={elapsed} note={`of ${allowed}`} />
          <Statistic name="Tries" value={debrief.tries} />
          <Statistic name="Hints" value={debrief.hints} note={`of ${debrief.hintCount}${peeked}`} />
        </dl>
        <dl class="findings">
          {fact("Growth", debrief.growth ?? <MeasuredGrowth />)}
          {fact(
            "Review",
            review ? `${dayInWords(review.dueAt)} (${GRADE_WORDS[review.grade]})` : "not scheduled",
          )}
          {topic && fact("Topic", lesson ? <a href={topicPath(lesson)}>{topic}</a> : topic)}
          {tags.length > 0 && fact("Tags", tags.map((tag) => <Tag key={tag} name={tag} />))}
        </dl>
      </section>
      <nav class="wrapping-row actions" aria-label="What next">
        {!solved && <a class="button primary" href={kataPath(kata)}>Keep going</a>}
        <a class={`button ${solved ? "primary" : ""}`} href="/practice">
          <Icon name="timer" /> Another round
        </a>
        {debrief.hasEditorial && (
          <a class="button" href={kataPath(kata, "/hints")}>
            {solved ? "Read the editorial" : "Hints and editorial"}
          </a>
        )}
        <a class="button" href={kataPath(kata, "/runs")}>Your runs</a>
      </nav>
      {archived && (
        <small class="archived">
          Your earlier attempt is kept as <code>{archived}</code>
        </small>
      )}
    </>
  );
}

function MeasuredGrowth(): VNode {
  const { value, problem } =
    useFetched(() => ask<string>("/round/debrief/growth", { method: "POST" }), []).value;
  return <span role="status">{value ?? problem ?? <span class="muted">timing…</span>}</span>;
}
