// A hash map finds a key's entry, and a doubly linked ring keeps the entries in order of use, so
// that one can move to the newest end without a search. O(1) time a call, O(capacity) space.
export class LRUCache {
  readonly #capacity: number;
  readonly #entries = new Map<number, Entry>();
  /** Closes the ring between the newest entry and the oldest, so that no link is ever null. */
  readonly #clasp = new Entry(NaN, NaN);

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: number): number {
    const entry = this.#entries.get(key);
    if (entry === undefined) return -1;
    entry.moveBefore(this.#clasp);
    return entry.value;
  }

  put(key: number, value: number): void {
    const entry = this.#entries.get(key) ?? new Entry(key, value);
    entry.value = value;
    entry.moveBefore(this.#clasp);
    this.#entries.set(key, entry);
    if (this.#entries.size > this.#capacity) this.#removeOldest();
  }

  #removeOldest(): void {
    const oldest = this.#clasp.newer;
    oldest.unlink();
    this.#entries.delete(oldest.key);
  }
}

/** A key and its value. A new entry is a ring of its own. */
class Entry {
  readonly key: number;
  value: number;
  older: Entry = this;
  newer: Entry = this;

  constructor(key: number, value: number) {
    this.key = key;
    this.value = value;
  }

  unlink(): void {
    this.older.newer = this.newer;
    this.newer.older = this.older;
  }

  moveBefore(newer: Entry): void {
    this.unlink();
    this.older = newer.older;
    this.newer = newer;
    this.older.newer = this;
    newer.older = this;
  }
}

/** The same, for the operations as a program reads them. */
export function solution(capacity: number, operations: string[][]): number[] {
  const cache = new LRUCache(capacity);
  const answers: number[] = [];
  for (const [action, key, value] of operations) {
    if (action === "get") answers.push(cache.get(Number(key)));
    else cache.put(Number(key), Number(value));
  }
  return answers;
}
