// Tries every winter. O((cap + 1)^n n m) time.
export function mostSnow(days: number, cap: number, reports: number[][]): number {
  const total = (amounts: number[]): number => amounts.reduce((a, b) => a + b);
  const best = (winter: number[]): number => {
    if (winter.length < days) {
      return Math.max(...Array.from({ length: cap + 1 }, (_, snow) => best([...winter, snow])));
    }
    const agrees = reports.every(([first, last, least, most]) => {
      const snow = total(winter.slice(first, last + 1));
      return least <= snow && snow <= most;
    });
    return agrees ? total(winter) : -1;
  };
  return best([]);
}
