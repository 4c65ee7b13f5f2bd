// WA: A put into a full cache always removes a key, even when it only updates one that is there.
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
    if (cache.size === capacity) cache.delete(cache.keys().next().value!);
    cache.delete(key);
    cache.set(key, Number(value));
  }
  return answers;
}
