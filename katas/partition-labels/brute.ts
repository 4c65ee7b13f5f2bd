// Cuts wherever the two sides have no letter in common. O(n²) time.
export function partitionLabels(s: string): number[] {
  const cuts = [...Array(s.length + 1).keys()]
    .filter((cut) => new Set(s.slice(0, cut)).isDisjointFrom(new Set(s.slice(cut))));
  return cuts.slice(1).map((cut, piece) => cut - cuts[piece]);
}
