// WA: The result is less than the number of tasks when there are more than the gaps can hold.
export function leastInterval(tasks: string[], n: number): number {
  const counts = [...Map.groupBy(tasks, (task) => task).values()].map((same) => same.length);
  const most = Math.max(...counts);
  return (most - 1) * (n + 1) + counts.filter((count) => count === most).length;
}
