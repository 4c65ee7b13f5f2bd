/** A topic: its lesson, its katas, and its neighbours on the map. */
import type { VNode } from "preact";
import type { Listed } from "../../protocol.ts";
import type { Named, TopicPage } from "../../study_protocol.ts";
import { ask, kataPath } from "../shared/api.ts";
import { Icon } from "../shared/icon.tsx";
import { KataRow } from "../shared/kata_row.tsx";
import { Meter } from "../shared/meter.tsx";
import { topicPath, trackQuery } from "../shared/paths.ts";
import { Prose } from "../shared/prose.tsx";
import { address } from "../shared/router.ts";
import { Screen } from "../shared/screen.tsx";
import { useFetched } from "../shared/use_fetched.ts";

export function TopicView({ id }: { id: string }): VNode {
  const track = address.value.searchParams.get("track");
  const path = topicPath(id, track);
  const { value: topic, problem } = useFetched(() => ask<TopicPage>(path), [path]).value;
  const neighbours = (label: string, topics: Named[]): VNode | false =>
    topics.length > 0 && (
      <span class="wrapping-row">
        <small>{label}</small>
        {topics.map(({ id, title }) => (
          <a key={id} class="tag" href={topicPath(id, track)}>{title}</a>
        ))}
      </span>
    );
  return (
    <Screen name="topic-page" title={topic?.title} problem={problem}>
      {topic && (
        <>
          <header class="heading">
            <a class="row back" href={`/roadmap${trackQuery(track)}`}>
              <Icon name="back" /> Roadmap
            </a>
            <h1>{topic.title}</h1>
            <p class="wrapping-row neighbours">
              {neighbours("Builds on", topic.buildsOn)}
              {neighbours("Leads to", topic.leadsTo)}
            </p>
          </header>
          <Katas topic={topic} />
          <article class="card lesson" aria-label="Lesson">
            {topic.lessonHtml
              ? <Prose html={topic.lessonHtml} />
              : <p class="empty muted">This topic has no lesson.</p>}
          </article>
        </>
      )}
    </Screen>
  );
}

function Katas({ topic }: { topic: TopicPage }): VNode {
  const { solved, total, next, katas, more } = topic;
  const list = (some: Listed[]): VNode => (
    <ul class="kata-list brief">
      {some.map((kata) => <KataRow key={kata.name} kata={kata} isBrief />)}
    </ul>
  );
  return (
    <section class="card topic-katas" aria-label="Katas">
      <div class="padded">
        <header class="row">
          <h2>{solved} of {total} solved</h2>
          {next && (
            <a class="button primary" href={kataPath(next)}>
              {solved > 0 ? "Next kata" : "First kata"} <Icon name="arrow" />
            </a>
          )}
        </header>
        <Meter value={solved} of={total} />
      </div>
      {list(katas)}
      {more.length > 0 && (
        <>
          <header class="topic">
            <h2>More in this topic</h2>
          </header>
          {list(more)}
        </>
      )}
    </section>
  );
}
