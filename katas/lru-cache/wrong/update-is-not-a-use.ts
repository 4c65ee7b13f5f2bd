// WA: A put on a key that is already there changes its value but is not counted as a use.
export function solution(capacity: number, operations: string[][]): number[] {
  const cache = new Map<string, number>();
  const answers: number[] = [];
  for (const [action, key, value] of operations) {
    if (action === "get") {
      const found = cache.get(key) ?? -1;
      if (cache.delete(key)) cache.set(key, found);
      answers.push(found);
      continue;
    }
    cache.set(key, Number(value));
    if (cache.size > capacity) cache.delete(cache.keys().next().value!);
  }
  return answers;
}
