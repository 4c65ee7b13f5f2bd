// Each user's tweets form a list, newest first, and a heap merges the lists' heads.
// A feed of f authors takes O(f log f) time; the other calls take O(1).
const FEED_LENGTH = 10;

interface Tweet {
  id: number;
  time: number;
  older?: Tweet;
}

export class Twitter {
  readonly #latest = new Map<number, Tweet>();
  readonly #followees = new Map<number, Set<number>>();
  #time = 0;

  postTweet(userId: number, tweetId: number): void {
    this.#latest.set(userId, { id: tweetId, time: this.#time++, older: this.#latest.get(userId) });
  }

  getNewsFeed(userId: number): number[] {
    const heads = new Heap<Tweet>((a, b) => a.time > b.time);
    for (const author of [userId, ...this.#followees.get(userId) ?? []]) {
      const tweet = this.#latest.get(author);
      if (tweet) heads.push(tweet);
    }
    const feed: number[] = [];
    while (heads.size > 0 && feed.length < FEED_LENGTH) {
      const { id, older } = heads.pop();
      feed.push(id);
      if (older) heads.push(older);
    }
    return feed;
  }

  follow(followerId: number, followeeId: number): void {
    if (!this.#followees.has(followerId)) this.#followees.set(followerId, new Set());
    this.#followees.get(followerId)!.add(followeeId);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.#followees.get(followerId)?.delete(followeeId);
  }
}

/** A binary heap: no item comes before its parent, so the first of all is on top. */
class Heap<T> {
  readonly #items: T[] = [];
  readonly #isBefore: (a: T, b: T) => boolean;

  constructor(isBefore: (a: T, b: T) => boolean) {
    this.#isBefore = isBefore;
  }

  get size(): number {
    return this.#items.length;
  }

  push(item: T): void {
    const items = this.#items;
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!this.#isBefore(item, items[parent])) break;
      items[at] = items[parent];
      at = parent;
    }
    items[at] = item;
  }

  pop(): T {
    const items = this.#items;
    const [top, last] = [items[0], items.pop()!];
    if (items.length === 0) return top;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.#isBefore(items[child + 1], items[child])) child++;
      if (!this.#isBefore(items[child], last)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return top;
  }
}
