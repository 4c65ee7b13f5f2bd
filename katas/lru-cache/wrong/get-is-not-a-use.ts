// WA: A get that finds its key is not counted as a use, so that key is removed too early.
export function solution(capacity: number, operations: string[][]): number[] {
  const cache = new Map<string, number>();
  const answers: number[] = [];
  for (const [action, key, value] of operations) {
    if (action === "get") {
      answers.push(cache.get(key) ?? -1);
      continue;
    }
    cache.delete(key);
    cache.set(key, Number(value));
    if (cache.size > capacity) cache.delete(cache.keys().next().value!);
  }
  return answers;
}
