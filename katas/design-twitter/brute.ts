// Keeps all the tweets in one list, and filters it for each feed. O(tweets) time a feed.
export class Twitter {
  readonly #tweets: number[][] = [];
  readonly #follows = new Set<string>();

  postTweet(userId: number, tweetId: number): void {
    this.#tweets.unshift([userId, tweetId]);
  }

  getNewsFeed(userId: number): number[] {
    return this.#tweets
      .filter(([author]) => author === userId || this.#follows.has(`${userId} ${author}`))
      .slice(0, 10).map(([, id]) => id);
  }

  follow(followerId: number, followeeId: number): void {
    this.#follows.add(`${followerId} ${followeeId}`);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.#follows.delete(`${followerId} ${followeeId}`);
  }
}
