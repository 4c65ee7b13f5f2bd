import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ s: string }>): void {
  const { s } = values!;
  const ways = [1];
  for (let end = 1; end <= s.length; end++) {
    ways[end] = 0;
    for (let start = 0; start < end; start++) {
      const piece = s.slice(start, end);
      if (piece === [...piece].reverse().join("")) ways[end] += ways[start];
    }
  }
  ensure(ways[s.length] <= 32_768, `there are ${ways[s.length]} ways to cut s, more than 32768`);
}
