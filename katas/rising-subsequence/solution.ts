/**
 * For each length, keep the rising chain that ends lowest. Those ends rise with the length, so a
 * binary search finds the chain that a hut extends. Time O(n log n), memory O(n).
 */
interface Card {
  height: number;
  previous: Card | undefined;
}

export function solution(heights: number[]): number[] {
  // lowestEnds[k] is the last card of the best chain of k + 1 cards.
  const lowestEnds: Card[] = [];
  for (const height of heights) {
    const lower = countLower(lowestEnds, height);
    lowestEnds[lower] = { height, previous: lowestEnds[lower - 1] };
  }
  return chainTo(lowestEnds.at(-1));
}

/** How many of `cards`, which rise, are lower than `height`. */
function countLower(cards: Card[], height: number): number {
  let low = 0;
  let high = cards.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cards[middle].height < height) low = middle + 1;
    else high = middle;
  }
  return low;
}

function chainTo(last: Card | undefined): number[] {
  const heights: number[] = [];
  for (let card = last; card; card = card.previous) heights.push(card.height);
  return heights.reverse();
}
