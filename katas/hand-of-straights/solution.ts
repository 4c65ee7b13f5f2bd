// The lowest card that is left can only begin a run, so that run is forced.
// O(n log n) time, O(n) space.
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const unused = new Map<number, number>();
  for (const card of hand) unused.set(card, (unused.get(card) ?? 0) + 1);
  for (const first of hand.toSorted((a, b) => a - b)) {
    if (unused.get(first) === 0) continue;
    for (let card = first; card < first + groupSize; card++) {
      const copies = unused.get(card);
      if (!copies) return false;
      unused.set(card, copies - 1);
    }
  }
  return true;
}
