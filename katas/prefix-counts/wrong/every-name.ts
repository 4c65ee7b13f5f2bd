// TLE: Comparing each prefix with every name takes n × q steps; count the prefixes beforehand.
export function solution(names: string[], prefixes: string[]): number[] {
  return prefixes.map((prefix) => names.filter((name) => name.startsWith(prefix)).length);
}
