/** What the home page leads with: the reviews that are due, and then the next kata. */
import type { VNode } from "preact";
import { counted } from "../../../support/text.ts";
import type { Listed } from "../../protocol.ts";
import type { Home } from "../../study_protocol.ts";
import { kataPath } from "../shared/api.ts";
import { DifficultyBadge } from "../shared/badges.tsx";
import { dayInWords } from "../shared/dates.ts";
import { IconBox, type IconName } from "../shared/icon.tsx";
import { Meter } from "../shared/meter.tsx";
import { roundPath, topicPath } from "../shared/paths.ts";
import { round } from "../shared/round.ts";
import { DIFFICULTIES, filtered } from "./filters.tsx";

const MOST_REVIEWS = 3;
const MOST_GAMES = 4;

interface TaskProps {
  href: string;
  icon: IconName;
  tone: string;
  label: string;
  kata: Pick<Listed, "title"> & Partial<Pick<Listed, "difficulty">>;
}

export function isSolved({ status }: Listed): boolean {
  return status === "solved" || status === "due";
}

export function Today({ home }: { home: Home }): VNode {
  const { katas, reviews } = home;
  const dueNames = new Set(katas.filter(({ status }) => status === "due").map(({ name }) => name));
  const due = reviews.filter(({ name }) => dueNames.has(name));
  const coming = reviews.find(({ name }) => !dueNames.has(name));
  const outlook = due.length > 0
    ? `${counted(due.length, "review")} ${due.length > 1 ? "are" : "is"} due.`
    : coming
    ? `No review is due. The next one is ${dayInWords(coming.dueAt)}.`
    : "Solve a kata, and it comes back for review before you would forget it.";
  return (
    <>
      <header class="heading">
        <h1>Today</h1>
        <p class="muted">{outlook}</p>
      </header>
      <div class="today">
        <nav class="card tasks" aria-label="To do today">
          {round.value
            ? (
              <Task
                href={kataPath(round.value.kata)}
                icon="timer"
                tone="warn"
                label="Back to your round"
                kata={round.value}
              />
            )
            : <Tasks home={home} due={due} />}
        </nav>
        <Standing katas={katas} />
      </div>
    </>
  );
}

function Tasks({ home, due }: { home: Home; due: Home["reviews"] }): VNode {
  const withStatus = (status: string): Listed[] => filtered(home, new URLSearchParams({ status }));
  const next = home.katas.find(({ name }) => name === home.next) ?? withStatus("tried")[0] ??
    withStatus("new")[0];
  const begun = withStatus("tried").find((kata) => kata !== next);
  const topic = home.topics.find(({ id }) => id === next?.topic);
  const verb = next?.status === "tried" ? "Carry on" : home.katas.some(isSolved) ? "Next" : "Start";
  return (
    <>
      {due.slice(0, MOST_REVIEWS).map((kata) => (
        <Task
          key={kata.name}
          href={roundPath(kata.name)}
          icon="clock"
          tone="due"
          label={`Review · due ${dayInWords(kata.dueAt)}`}
          kata={kata}
        />
      ))}
      {due.length > MOST_REVIEWS && (
        <a class="more" href="/progress">and {due.length - MOST_REVIEWS} more to review</a>
      )}
      {next && (
        <Task
          href={kataPath(next.name)}
          icon="arrow"
          tone="good"
          label={[verb, topic?.title].filter(Boolean).join(" · ")}
          kata={next}
        />
      )}
      {topic && !home.katas.some((kata) => kata.topic === topic.id && isSolved(kata)) && (
        <Task
          href={topicPath(topic.id)}
          icon="bulb"
          tone="warn"
          label="A new topic: read its lesson"
          kata={topic}
        />
      )}
      {begun && due.length < MOST_REVIEWS && (
        <Task href={kataPath(begun.name)} icon="code" tone="warn" label="Unfinished" kata={begun} />
      )}
      {due.length === 0 && (
        <Task
          href="/practice"
          icon="timer"
          tone="due"
          label="As in an interview"
          kata={{ title: "A timed round, with the topic hidden" }}
        />
      )}
    </>
  );
}

function Task({ href, icon, tone, label, kata }: TaskProps): VNode {
  return (
    <a class={`task ${tone}`} href={href}>
      <IconBox class="emblem" name={icon} />
      <span>
        <small>{label}</small>
        <strong>{kata.title}</strong>
      </span>
      {kata.difficulty && <DifficultyBadge difficulty={kata.difficulty} />}
    </a>
  );
}

function Standing({ katas }: { katas: Listed[] }): VNode {
  const solved = katas.filter(isSolved).length;
  const games = katas.filter(({ playable }) => playable).slice(0, MOST_GAMES);
  return (
    <section class="card padded progress" aria-label="Your progress">
      <p>
        {solved > 0
          ? <a href="/progress">You have solved {solved} of {katas.length}.</a>
          : `${counted(katas.length, "puzzle")}, judged on your own machine.`}
      </p>
      <div class="levels">
        {DIFFICULTIES.map((level) => {
          const all = katas.filter(({ difficulty }) => difficulty === level);
          const done = all.filter(isSolved).length;
          return all.length > 0 && (
            <p key={level} class={`level ${level}`}>
              <span>{level}</span>
              <Meter value={done} of={all.length} />
              <small>{done}/{all.length}</small>
            </p>
          );
        })}
      </div>
      {games.length > 0 && (
        <nav class="games" aria-label="Games">
          {games.map(({ name, title }) => (
            <a key={name} class="row" href={kataPath(name, "/play")}>
              <IconBox class="emblem" name="game" /> Play: {title}
            </a>
          ))}
        </nav>
      )}
    </section>
  );
}
