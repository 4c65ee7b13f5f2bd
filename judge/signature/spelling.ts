/** Whether two names differ only as languages spell them: `twoSum`, `two_sum` and `TwoSum`. */
export function isSameName(a: string, b: string): boolean {
  const bare = (name: string): string => name.replaceAll("_", "").toLowerCase();
  return bare(a) === bare(b);
}
