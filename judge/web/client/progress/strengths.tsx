import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { ProgressPage } from "../../study_protocol.ts";
import { Meter } from "../shared/meter.tsx";
import { topicPath } from "../shared/paths.ts";
import { Segments } from "../shared/segments.tsx";

export function Strengths({ progress: { topics, tags } }: { progress: ProgressPage }): VNode {
  const showsTags = useSignal(topics.length === 0);
  const rows = showsTags.value
    ? tags.map((row) => ({ ...row, title: row.tag, href: `/?tag=${encodeURIComponent(row.tag)}` }))
    : topics.map((row) => ({ ...row, href: topicPath(row.id) }));
  return (
    <section class="card padded" aria-label="Strength by topic">
      <header class="wrapping-row">
        <h2>Strength by topic</h2>
        {topics.length > 0 && tags.length > 0 && (
          <Segments
            options={[[false, "Topics"], [true, "Tags"]]}
            chosen={showsTags.value}
            onChoose={(chosen) => showsTags.value = chosen}
          />
        )}
      </header>
      {rows.length === 0 && (
        <p class="empty muted">
          A topic appears once you try one of its katas. <a href="/roadmap">Open the roadmap</a>
        </p>
      )}
      {rows.length > 0 && (
        <>
          <ul class="plain strengths">
            {rows.map(({ title, href, strength, solved, katas, due }) => (
              <li key={href} class={strength >= 0.7 ? "good" : strength >= 0.35 ? "warn" : "bad"}>
                <a href={href}>{title}</a>
                <small>{due > 0 && `${due} due · `}{solved}/{katas} solved</small>
                <Meter value={strength} of={1} />
                <strong>{Math.round(strength * 100)}%</strong>
              </li>
            ))}
          </ul>
          <small>
            The share of a topic's katas that you would recall today. It fades until you review.
          </small>
        </>
      )}
    </section>
  );
}
