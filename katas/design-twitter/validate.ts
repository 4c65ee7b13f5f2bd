import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ calls: [string, ...number[]][] }>): void {
  const posted = new Set<number>();
  for (const [name, first, second] of values!.calls) {
    if (name === "postTweet") {
      ensure(!posted.has(second), `the tweet ${second} is posted twice`);
      posted.add(second);
    } else ensure(first !== second, `${name} names the user ${first} twice`);
  }
}
