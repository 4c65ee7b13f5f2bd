/** Searching the collection, in the terminal and in the page. */
import { bareName } from "./aliases.ts";
import type { KataSummary } from "./kata.ts";

type Searched =
  & Pick<KataSummary, "name" | "title" | "tags" | "topic" | "aliases" | "tracks">
  & Partial<Pick<KataSummary, "difficulty">>;

interface SearchOptions {
  /** Their titles are searched too. */
  topics?: { id: string; title: string }[];
}

/** What people say, and the tag that they mean. */
const USUAL_WORDS = new Map(Object.entries({
  "dp": "dynamic-programming",
  "bst": "search-tree",
  "dsu": "union-find",
  "disjoint": "union-find",
  "pq": "heap",
  "priority": "heap",
  "hashmap": "hashing",
  "hashtable": "hashing",
  "hashset": "hashing",
  "grid": "matrix",
  "toposort": "topological-order",
  "dijkstra": "shortest-paths",
  "bitwise": "bits",
  "maths": "math",
  "mst": "minimum-spanning-tree",
  "ll": "linked-list",
  "lca": "common-ancestor",
  "lcs": "common-subsequence",
  "lis": "increasing-subsequence",
  "memo": "dynamic-programming",
  "memoization": "dynamic-programming",
  "memoisation": "dynamic-programming",
  "dict": "hashing",
  "dictionary": "hashing",
}));

/** Phrases, and the one word or none that each comes to. */
const PHRASES: [RegExp, string][] = [
  [/ hash (map|table|set)s? /g, " hash "],
  [/ priority queues? /g, " priority "],
  [/ disjoint sets?( union)? /g, " disjoint "],
  [/ bits? manipulation /g, " bit "],
  [/ topo(logical)? sort(ing)? /g, " toposort "],
  [/ (d|b)(?:epth|readth) first( search)? /g, " $1fs "],
  [/ 2 pointers? /g, " two pointers "],
  [/ (\d) (d|sum) /g, " $1$2 "],
  [/ blind( ?75)? /g, " track:short "],
  [/ neetcode( ?150)? /g, " track:interview "],
  [/ (leetcode|lc) ?(?=\d)/g, " "],
];

export function tagFor(word: string): string {
  return USUAL_WORDS.get(word) ?? word;
}

/** Those that have every word of `query` in their name, title, aliases, topic, tags or difficulty. */
export function searched<T extends Searched>(
  katas: T[],
  query: string,
  { topics = [] }: SearchOptions = {},
): T[] {
  if (!query.trim()) return katas;
  const shortened = PHRASES.reduce((text, phrase) => text.replace(...phrase), plain(query));
  const readings = [plain(query), shortened].map((text) => text.split(" ").filter(Boolean))
    .filter((words) => words.length > 0).map((words) => words.map(spellingsOf));
  const titles = new Map(topics.map(({ id, title }) => [id, title]));
  const bare = bareName(query);
  return katas.filter(
    ({ name, title, tags, topic = "", aliases = [], tracks = [], difficulty }) => {
      const names = [name, title, ...aliases];
      const text = plain([...names, topic, titles.get(topic), ...tags].join(" "));
      const labels = [difficulty, ...tracks.map((track) => `track:${track}`)];
      const has = (spelling: string): boolean =>
        text.includes(spelling) || labels.includes(spelling);
      return readings.some((words) => words.every((spellings) => spellings.some(has))) ||
        (bare !== "" && names.some((each) => bareName(each) === bare));
    },
  );
}

function spellingsOf(word: string): string[] {
  // 1 is not 121, and "dp" is not in "midpoint".
  if (/^\d+$/.test(word)) return [` ${word.replace(/^0+(?=\d)/, "")} `];
  if (USUAL_WORDS.has(word)) return [` ${word}`, plain(tagFor(word)).trim()];
  return [word.length > 3 ? word.replace(/s$/, "") : word];
}

/** In lower case, with one space around every word. */
function plain(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/[\s!-/:-@[-`{-~]+/g, " ");
}
