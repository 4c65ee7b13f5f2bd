/** The collection: progress, what to do next, and every kata. */
import { Fragment, type VNode } from "preact";
import { aliasIndex, numberOf } from "../../../kata/aliases.ts";
import { counted } from "../../../support/text.ts";
import type { Collection, Listed } from "../../protocol.ts";
import { ask, kataPath } from "../shared/api.ts";
import { DifficultyBadge, StatusMark, Tag } from "../shared/badges.tsx";
import { IconBox } from "../shared/icon.tsx";
import { Problem } from "../shared/problem.tsx";
import { address } from "../shared/router.ts";
import { TopBar } from "../shared/top_bar.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { DIFFICULTIES, filtered, Filters } from "./filters.tsx";

export function CollectionView(): VNode {
  const { value, problem } = useFetched(() => ask<Collection>("/katas"), []).value;
  const katas = value?.katas ?? [];
  const shown = filtered(katas, address.value.searchParams);
  // Enter opens the kata that is named in full, wherever it stands among those that fit.
  const [first = shown[0]] = aliasIndex(shown)(address.value.searchParams.get("q") ?? "");
  return (
    <>
      <TopBar />
      <Problem message={problem} />
      {value && (
        <main class="collection">
          <Progress katas={katas} />
          {value.warnings.map((warning) => <p key={warning} class="notice warn">{warning}</p>)}
          <Suggestions katas={katas} onPath={value.next} />
          <Filters katas={katas} first={first} />
          <ul class="card kata-list">
            {shown.map((kata, at) => (
              <Fragment key={kata.name}>
                {kata.topic !== shown[at - 1]?.topic && (
                  <li class="topic">
                    <h2>{value.topics.find(({ id }) => id === kata.topic)?.title ?? "Other"}</h2>
                  </li>
                )}
                <Row kata={kata} />
              </Fragment>
            ))}
            {shown.length === 0 && (
              <li class="empty">
                No kata fits. <a href="/">Show them all</a>
              </li>
            )}
          </ul>
          <p class="count muted" role="status">{counted(shown.length, "kata")}</p>
        </main>
      )}
    </>
  );
}

function isSolved({ status }: Listed): boolean {
  return status === "solved" || status === "due";
}

function Progress({ katas }: { katas: Listed[] }): VNode {
  const solved = katas.filter(isSolved).length;
  return (
    <header class="wrapping-row progress">
      <div>
        <h1>Pick a kata</h1>
        <p class="muted">
          {solved > 0
            ? `You have solved ${solved} of ${katas.length}.`
            : `${counted(katas.length, "puzzle")}, judged on your own machine.`}
        </p>
      </div>
      {DIFFICULTIES.map((level) => {
        const all = katas.filter(({ difficulty }) => difficulty === level);
        const done = all.filter(isSolved).length;
        return all.length > 0 && (
          <label key={level} class={`level ${level}`}>
            <span>{level}</span>
            <small>{done}/{all.length}</small>
            <progress value={done} max={all.length} />
          </label>
        );
      })}
    </header>
  );
}

function Suggestions({ katas, onPath }: { katas: Listed[]; onPath: string | null }): VNode {
  const due = katas.filter(({ status }) => status === "due");
  const tried = katas.find(({ status }) => status === "tried");
  const [fresh] = filtered(katas, new URLSearchParams({ status: "new" }));
  const next = due[0] ?? tried ?? katas.find(({ name }) => name === onPath) ?? fresh;
  const review = due.length > 1 ? `Due for review, with ${due.length - 1} more` : "Due for review";
  return (
    <nav class="suggestions" aria-label="Suggestions">
      {next && (
        <a class={`card suggestion ${next.status}`} href={kataPath(next.name)}>
          <IconBox class="emblem" name={due[0] ? "clock" : "arrow"} />
          <small>{due[0] ? review : tried ? "Carry on with" : "Start with"}</small>
          <strong>{next.title}</strong>
        </a>
      )}
      {katas.filter(({ playable }) => playable).slice(0, 5).map(({ name, title }) => (
        <a key={name} class="card suggestion playable" href={kataPath(name, "/play")}>
          <IconBox class="emblem" name="game" />
          <small>Play</small>
          <strong>{title}</strong>
        </a>
      ))}
    </nav>
  );
}

function Row({ kata }: { kata: Listed }): VNode {
  const { name, title, status, tags, difficulty } = kata;
  return (
    <li class="kata-row">
      <StatusMark status={status} />
      <a class="wrapping-row kata-link" href={kataPath(name)}>
        <strong>{title}</strong>
        <code>{[name, numberOf(kata)].filter(Boolean).join(" · ")}</code>
      </a>
      <span class="row tags">{tags.map((tag) => <Tag key={tag} name={tag} tabIndex={-1} />)}</span>
      <DifficultyBadge difficulty={difficulty} />
    </li>
  );
}
