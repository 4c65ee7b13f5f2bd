/** Narrowing the collection. The filters live in the address, so a selection can be bookmarked. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { searched } from "../../../kata/search.ts";
import type { Collection, Listed } from "../../protocol.ts";
import { kataPath } from "../shared/api.ts";
import { STATUS_NAMES } from "../shared/badges.tsx";
import { Icon } from "../shared/icon.tsx";
import { trackName } from "../shared/paths.ts";
import { address, go, setParameter } from "../shared/router.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** The katas that fit: in the order of the path, and after it the easiest first. */
export function filtered({ katas, topics }: Collection, query: URLSearchParams): Listed[] {
  const fits = (key: string, values: (string | null)[]): boolean =>
    !query.get(key) || values.includes(query.get(key));
  const rank = ({ topic, difficulty }: Listed): number =>
    topic ? -1 : difficulty ? DIFFICULTIES.indexOf(difficulty) : DIFFICULTIES.length;
  return searched(katas, query.get("q") ?? "", { topics }).filter((
    { tags, difficulty, status, tracks = [] },
  ) =>
    fits("tag", tags) && fits("difficulty", [difficulty]) && fits("status", [status]) &&
    fits("track", tracks)
  ).sort((a, b) => rank(a) - rank(b));
}

export function Filters({ katas, first }: { katas: Listed[]; first?: Listed }): VNode {
  const query = address.value.searchParams;
  const search = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "/" || event.target === search.current) return;
      event.preventDefault();
      search.current!.select();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const tags = [...new Set(katas.flatMap((kata) => kata.tags))].sort();
  const tracks = [...new Set(katas.flatMap((kata) => kata.tracks ?? []))];
  const choice = (key: string, options: string[][]): VNode => (
    <select
      aria-label={key}
      value={query.get(key) ?? ""}
      onChange={(event) => setParameter(key, event.currentTarget.value)}
    >
      <option value="">Any {key}</option>
      {options.map(([value, name]) => <option key={value} value={value}>{name ?? value}</option>)}
    </select>
  );
  return (
    <div class="wrapping-row filters" role="search">
      <label class="search">
        <Icon name="search" />
        <input
          ref={search}
          type="search"
          placeholder="Search by name, number or topic"
          aria-label="Search"
          value={query.get("q") ?? ""}
          onInput={(event) => setParameter("q", event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && first && go(kataPath(first.name))}
        />
        <kbd>/</kbd>
      </label>
      {tracks.length > 0 && choice("track", tracks.map((track) => [track, trackName(track)]))}
      {choice("difficulty", DIFFICULTIES.map((level) => [level]))}
      {choice("status", Object.entries(STATUS_NAMES))}
      {choice("tag", tags.map((tag) => [tag]))}
    </div>
  );
}
