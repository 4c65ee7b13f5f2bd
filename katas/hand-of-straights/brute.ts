// Tries every run that could hold the first card. Exponential time.
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const steps = [...Array(groupSize).keys()];
  return hand.length === 0 || steps.some((below) => {
    const run = steps.map((step) => hand[0] - below + step);
    const places = run.map((card) => hand.indexOf(card));
    const others = hand.filter((_, place) => !places.includes(place));
    return !places.includes(-1) && isNStraightHand(others, groupSize);
  });
}
