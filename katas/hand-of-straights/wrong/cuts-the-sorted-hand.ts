// WA: The sorted hand is cut into equal pieces, which fails when runs share values.
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  hand.sort((a, b) => a - b);
  return hand.length % groupSize === 0 &&
    hand.every((card, at) => at % groupSize === 0 || card === hand[at - 1] + 1);
}
