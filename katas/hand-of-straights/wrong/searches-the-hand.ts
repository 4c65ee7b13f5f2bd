// TLE: Searching the hand for each card, or for the lowest, takes quadratic time. Sort once, and count.
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  while (hand.length > 0) {
    const first = hand.reduce((lowest, card) => Math.min(lowest, card));
    for (let card = first; card < first + groupSize; card++) {
      if (!hand.includes(card)) return false;
      hand.splice(hand.indexOf(card), 1);
    }
  }
  return true;
}
