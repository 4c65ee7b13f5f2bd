/** Searching the collection, in the terminal and in the page. */
import type { KataSummary } from "./kata.ts";

type Searched = Pick<KataSummary, "name" | "title" | "tags" | "topic" | "aliases">;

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
}));

/** Phrases that mean what their first word does. */
const FILLER =
  /(?<=\bhash) (?:map|table|set)s?\b|(?<=\bpriority) queues?\b|(?<=\bbits?) manipulation\b/g;

export function tagFor(word: string): string {
  return USUAL_WORDS.get(word) ?? word;
}

/** Those that have every word of `query` in their name, title, aliases, topic or tags. */
export function searched<T extends Searched>(katas: T[], query: string): T[] {
  const words = plain(query).replace(FILLER, "").split(" ").filter(Boolean);
  if (words.length === 0) return query.trim() ? [] : katas;
  const forms = words.map((word) => {
    // 1 is not 121, and "dp" is not in "midpoint".
    if (/^\d+$/.test(word)) return [` ${word.replace(/^0+(?=\d)/, "")} `];
    const singular = word.length > 3 ? word.replace(/s$/, "") : word;
    return USUAL_WORDS.has(word) ? [` ${word}`, plain(tagFor(word)).trim()] : [singular];
  });
  return katas.filter(({ name, title, tags, topic = "", aliases = [] }) => {
    const text = plain([name, title, topic, ...tags, ...aliases].join(" "));
    return forms.every((spellings) => spellings.some((form) => text.includes(form)));
  });
}

/** In lower case, with one space around every word. */
function plain(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/[\s!-/:-@[-`{-~]+/g, " ");
}
