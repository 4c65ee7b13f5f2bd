// Lists every interleaving. Exponential time.
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  return interleavings(s1, s2).includes(s3);
}

function interleavings(first: string, second: string): string[] {
  if (first === "" || second === "") return [first + second];
  return [
    ...interleavings(first.slice(1), second).map((rest) => first[0] + rest),
    ...interleavings(first, second.slice(1)).map((rest) => second[0] + rest),
  ];
}
