// WA: You allow equal heights in a row, but each must be strictly higher than the last.
interface Card {
  height: number;
  previous: Card | undefined;
}

export function solution(heights: number[]): number[] {
  const lowestEnds: Card[] = [];
  for (const height of heights) {
    const lower = countLower(lowestEnds, height);
    lowestEnds[lower] = { height, previous: lowestEnds[lower - 1] };
  }
  return chainTo(lowestEnds.at(-1));
}

function countLower(cards: Card[], height: number): number {
  let low = 0;
  let high = cards.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cards[middle].height <= height) low = middle + 1;
    else high = middle;
  }
  return low;
}

function chainTo(last: Card | undefined): number[] {
  const heights: number[] = [];
  for (let card = last; card; card = card.previous) heights.push(card.height);
  return heights.reverse();
}
