import type { GenerateArgs } from "@judge";

type Call = [string, ...number[]];

/**
 * `size` is the number of calls. The worst shape asks again and again for a feed whose many tweets
 * lie under as many of a stranger's.
 */
export function generate({ random, size, shape }: GenerateArgs): { calls: Call[] } {
  const ids = random.distinctInts(Math.min(size, 10_001), 0, Math.min(2 * size, 10_000));
  const users = Math.min(500, 3 + Math.floor(size / 40));
  function worstCall(at: number): Call {
    const tweets = Math.min(10_000, size / 2);
    if (at === 0) return ["follow", 1, 2];
    if (at > tweets) return ["getNewsFeed", 1];
    return ["postTweet", at > tweets / 2 ? 3 : random.int(1, 2), ids.pop()!];
  }
  function randomCall(): Call {
    const [user, other] = random.distinctInts(2, 1, users);
    if (ids.length > 0 && random.chance(0.4)) return ["postTweet", user, ids.pop()!];
    if (random.chance(0.45)) return ["getNewsFeed", user];
    return [random.chance(0.7) ? "follow" : "unfollow", user, other];
  }
  return {
    calls: Array.from(
      { length: size },
      (_, at) => shape === "worst" ? worstCall(at) : randomCall(),
    ),
  };
}
