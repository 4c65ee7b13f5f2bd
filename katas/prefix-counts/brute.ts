/** Compares every prefix with the start of every name. */
export function solution(names: string[], prefixes: string[]): number[] {
  return prefixes.map((prefix) =>
    names.filter((name) => name.slice(0, prefix.length) === prefix).length
  );
}
