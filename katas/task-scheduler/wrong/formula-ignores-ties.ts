// WA: Each letter that ties for most frequent needs a slot in the last round, not just one of them.
export function leastInterval(tasks: string[], n: number): number {
  const counts = [...Map.groupBy(tasks, (task) => task).values()].map((same) => same.length);
  return Math.max(tasks.length, (Math.max(...counts) - 1) * (n + 1) + 1);
}
