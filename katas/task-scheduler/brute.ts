// Tries every order of the tasks, running each as early as it may. Exponential time.
export function leastInterval(tasks: string[], n: number): number {
  const shortest = (left: string, slots: string): number => {
    if (left === "") return slots.length;
    return Math.min(...[...new Set(left)].map((task) => {
      const earliest = slots.includes(task) ? slots.lastIndexOf(task) + n + 1 : 0;
      return shortest(left.replace(task, ""), slots.padEnd(earliest, "-") + task);
    }));
  };
  return shortest(tasks.join(""), "");
}
