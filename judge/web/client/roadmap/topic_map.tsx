/** A track's topics, with a line from each to those that build on it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MapTopic, RoadmapPage } from "../../study_protocol.ts";
import { Icon } from "../shared/icon.tsx";
import { Meter } from "../shared/meter.tsx";
import { topicPath } from "../shared/paths.ts";
import { lanesOf, layOut, linksOf, type Place } from "./layout.ts";

const TOPIC = { width: 180, height: 58 };
/** A map with few rows spreads them out, up to this height in all. */
const ROWS = { least: 88, most: 128, height: 700 };
const COLUMN_ROW_HEIGHT = 68;
const LANE_WIDTH = 10;
const MOST_IN_ROW = 4;

interface Drawing {
  width: number;
  height: number;
  boxes: { left: number; top: number; width: number }[];
  lines: { from: string; to: string; path: string }[];
}

export function TopicMap({ roadmap }: { roadmap: RoadmapPage }): VNode {
  const { topics, track, next } = roadmap;
  const frame = useRef<HTMLDivElement>(null);
  const room = useSignal(0);
  const pointed = useSignal("");
  useLayoutEffect(() => {
    const measure = (): void => void (room.value = frame.current!.clientWidth);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  const { width, height, boxes, lines } = useMemo(
    () => asRows(topics, room.value) ?? asColumn(topics, room.value),
    [topics, room.value],
  );
  const topicOf = (id: string): MapTopic => topics.find((topic) => topic.id === id)!;
  const toneOf = ({ from, to }: Drawing["lines"][number]): string =>
    [from, to].includes(pointed.value) ? "pointed" : isDone(topicOf(from)) ? "done" : "";
  // Lines share stretches, so the marked ones are drawn last.
  const drawn = lines.toSorted((a, b) => toneOf(a).length - toneOf(b).length);
  return (
    <div ref={frame}>
      {room.value > 0 && (
        <div class="topic-map" style={{ width: `${width}px`, height: `${height}px` }}>
          <svg width={width} height={height} aria-hidden="true">
            {drawn.map((line) => (
              <path key={`${line.from} ${line.to}`} d={line.path} class={toneOf(line)} />
            ))}
          </svg>
          <ol class="plain">
            {topics.map((topic, at) => (
              <li
                key={topic.id}
                style={inPixels({ ...boxes[at], height: TOPIC.height })}
                onPointerEnter={() => pointed.value = topic.id}
                onPointerLeave={() =>
                  pointed.value = ""}
                onFocusIn={() =>
                  pointed.value = topic.id}
                onFocusOut={() => pointed.value = ""}
              >
                <TopicLink
                  topic={topic}
                  track={track}
                  isNext={topic.next !== null && topic.next === next?.name}
                  after={lines.filter(({ to }) => to === topic.id).map(({ from }) => topicOf(from))}
                />
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}

interface TopicLinkProps {
  topic: MapTopic;
  track: string | null;
  isNext: boolean;
  after: MapTopic[];
}

function TopicLink({ topic, track, isNext, after }: TopicLinkProps): VNode {
  const { id, title, solved, total, due, isOutside } = topic;
  const marks = [isDone(topic) && "done", isNext && "next", isOutside && "outside"];
  const description = [
    `${solved} of ${total} solved`,
    due > 0 && `${due} due for review`,
    isOutside && "On another track",
    after.length > 0 && `Builds on ${after.map(({ title }) => title).join(" and ")}`,
  ].filter(Boolean).join(". ");
  return (
    <a
      class={["map-topic", ...marks].filter(Boolean).join(" ")}
      href={topicPath(id, isOutside ? null : track)}
      title={`${title}: ${description}.`}
      aria-current={isNext ? "step" : undefined}
    >
      <strong>{title}</strong>
      <span class="row">
        <Meter value={solved} of={total} />
        {due > 0 && <Icon name="clock" />}
        <small>{solved}/{total}</small>
      </span>
    </a>
  );
}

function isDone({ solved, total }: MapTopic): boolean {
  return total > 0 && solved === total;
}

function inPixels(sizes: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, `${size}px`]));
}

/** The widest map that fits, if one with two topics in a row does. */
function asRows(topics: MapTopic[], room: number): Drawing | undefined {
  for (let mostInRow = MOST_IN_ROW; mostInRow > 1 && room > 2 * TOPIC.width; mostInRow--) {
    const { width, rows, places, links } = layOut(topics, {
      topicWidth: TOPIC.width,
      mostInRow,
      room,
    });
    if (width > room) continue;
    const rowHeight = Math.round(Math.min(ROWS.most, Math.max(ROWS.least, ROWS.height / rows)));
    return {
      width,
      height: (rows - 1) * rowHeight + TOPIC.height,
      boxes: [...places.values()].map(({ x, row }) => (
        { left: x - TOPIC.width / 2, top: row * rowHeight, width: TOPIC.width }
      )),
      lines: links.map(({ from, to, through }) => ({
        from,
        to,
        path: curveThrough(through, rowHeight),
      })),
    };
  }
}

/** Straight down through each row, and bending only between them. */
function curveThrough([first, ...rest]: Place[], rowHeight: number): string {
  const gap = rowHeight - TOPIC.height;
  return `M${first.x} ${first.row * rowHeight}` + rest.map(({ x, row }, at) => {
    const [top, from] = [row * rowHeight, (rest[at - 1] ?? first).x];
    return `V${top - gap}C${from} ${top - gap / 5} ${x} ${top - gap * 4 / 5} ${x} ${top}`;
  }).join("");
}

/** One topic a row. A line leaves a topic below its middle, and enters one above it. */
function asColumn(topics: MapTopic[], width: number): Drawing {
  const lanes = lanesOf(topics);
  const left = Math.min(width / 2, (Math.max(-1, ...lanes.values()) + 1) * LANE_WIDTH + 4);
  const topOf = (id: string): number =>
    topics.findIndex((topic) => topic.id === id) * COLUMN_ROW_HEIGHT;
  return {
    width,
    height: Math.max(0, (topics.length - 1) * COLUMN_ROW_HEIGHT + TOPIC.height),
    boxes: topics.map(({ id }) => ({ left, top: topOf(id), width: width - left })),
    lines: linksOf(topics).map(({ from, to }) => {
      const x = left - (lanes.get(from)! + 1) * LANE_WIDTH - 2;
      const [start, end] = [topOf(from) + TOPIC.height - 14, topOf(to) + 16];
      return { from, to, path: `M${left} ${start}H${x + 8}q-8 0 -8 8V${end - 8}q0 8 8 8H${left}` };
    }),
  };
}
