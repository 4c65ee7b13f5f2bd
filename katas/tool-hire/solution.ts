// The tools on hire during a job depend on which jobs are done, not on their order. So find the
// least cost of each set of jobs done first. O(2^n n) time and O(2^n) space.
export function leastHire(days: number[], needs: string[]): number {
  const tools = needs.map((letters) =>
    [...letters].reduce((set, letter) => set | 1 << letter.charCodeAt(0) - "a".charCodeAt(0), 0)
  );
  const toolsOf = [0];
  for (const own of tools) toolsOf.forEach((others) => toolsOf.push(others | own));
  const all = toolsOf.length - 1;
  const least = new Float64Array(toolsOf.length).fill(Infinity);
  least[0] = 0;
  for (let done = 0; done < all; done++) {
    const kept = toolsOf[done] & toolsOf[all ^ done];
    tools.forEach((own, job) => {
      const after = done | 1 << job;
      if (after === done) return;
      least[after] = Math.min(least[after], least[done] + days[job] * sizeOf(kept | own));
    });
  }
  return least[all];
}

function sizeOf(set: number): number {
  let size = 0;
  for (; set; set &= set - 1) size++;
  return size;
}
