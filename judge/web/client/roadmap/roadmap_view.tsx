/** A track as a map of what builds on what. */
import type { VNode } from "preact";
import { counted } from "../../../support/text.ts";
import type { RoadmapPage } from "../../study_protocol.ts";
import { ask, kataPath } from "../shared/api.ts";
import { DifficultyBadge } from "../shared/badges.tsx";
import { Icon } from "../shared/icon.tsx";
import { Meter } from "../shared/meter.tsx";
import { topicPath, trackName, trackQuery } from "../shared/paths.ts";
import { debriefWaits } from "../shared/round.ts";
import { address } from "../shared/router.ts";
import { Screen, Warnings } from "../shared/screen.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { TopicMap } from "./topic_map.tsx";

export function RoadmapView(): VNode {
  const path = `/roadmap${trackQuery(address.value.searchParams.get("track"))}`;
  const { value: roadmap, problem } =
    useFetched(() => ask<RoadmapPage>(path), [path, debriefWaits.value]).value;
  return (
    <Screen name="roadmap" title="Roadmap" problem={problem}>
      {roadmap && (
        <>
          <div class="beside-map">
            <header class="heading">
              <h1>Roadmap</h1>
              <p class="muted">
                Each topic builds on those above it. Open one for its
                lesson.{roadmap.topics.some(({ isOutside }) => isOutside) &&
                  " The dashed ones are on another track."}
              </p>
            </header>
            {roadmap.tracks.length > 1 && (
              <nav class="segments" aria-label="Tracks">
                {inShownOrder(roadmap.tracks).map((track) => (
                  <a
                    key={track}
                    href={`/roadmap${trackQuery(track)}`}
                    aria-current={track === roadmap.track}
                  >
                    {trackName(track)}
                  </a>
                ))}
              </nav>
            )}
            <Summary roadmap={roadmap} />
            <Warnings warnings={roadmap.warnings} />
          </div>
          <TopicMap roadmap={roadmap} />
        </>
      )}
    </Screen>
  );
}

/** The main track stays first. */
function inShownOrder([main, ...others]: string[]): string[] {
  return [main, ...others.sort((a, b) => trackName(a).localeCompare(trackName(b)))];
}

function Summary({ roadmap }: { roadmap: RoadmapPage }): VNode {
  const { solved, total, due, next, topics, track } = roadmap;
  const topic = topics.find(({ id }) => id === next?.topic);
  return (
    <section class="card padded summary" aria-label="Your progress">
      <p>
        <strong>{solved}</strong> of {total} solved
      </p>
      <Meter value={solved} of={total} />
      {due > 0 && (
        <a class="row" href={`/practice${trackQuery(track)}`}>
          <Icon name="clock" /> {counted(due, "review")} due
        </a>
      )}
      {next && (
        <div class="up-next">
          <small>
            Next{topic && (
              <>
                {" in "}
                <a href={topicPath(topic.id, track)}>{topic.title}</a>
              </>
            )}
          </small>
          <h2>{next.title}</h2>
          <p class="row">
            <DifficultyBadge difficulty={next.difficulty} />
            <a class="button primary" href={kataPath(next.name)}>
              {next.status === "tried" ? "Carry on" : "Solve it"} <Icon name="arrow" />
            </a>
          </p>
        </div>
      )}
      {!next && total > 0 && (
        <p class="muted">
          You have solved them all. Reviews keep them fresh.
        </p>
      )}
    </section>
  );
}
