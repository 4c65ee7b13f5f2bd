// Prices every order, tool by tool. O(n! n) time.
export function leastHire(days: number[], needs: string[]): number {
  const tools = [...new Set(needs.join(""))];
  const least = (order: number[]): number => {
    if (order.length < days.length) {
      const left = [...days.keys()].filter((job) => !order.includes(job));
      return Math.min(...left.map((job) => least([...order, job])));
    }
    const hired = tools.flatMap((tool) => {
      const uses = order.map((job) => needs[job].includes(tool));
      return order.slice(uses.indexOf(true), uses.lastIndexOf(true) + 1);
    });
    return hired.reduce((cost, job) => cost + days[job], 0);
  };
  return least([]);
}
