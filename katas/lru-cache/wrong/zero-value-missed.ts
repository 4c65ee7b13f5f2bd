// WA: A stored value of 0 is taken for a miss, as happens when 0 counts as false.
export function solution(capacity: number, operations: string[][]): number[] {
  const cache = new Map<string, number>();
  const answers: number[] = [];
  for (const [action, key, value] of operations) {
    if (action === "get") {
      const found = cache.get(key);
      if (found && cache.delete(key)) cache.set(key, found);
      answers.push(found || -1);
      continue;
    }
    cache.delete(key);
    cache.set(key, Number(value));
    if (cache.size > capacity) cache.delete(cache.keys().next().value!);
  }
  return answers;
}
