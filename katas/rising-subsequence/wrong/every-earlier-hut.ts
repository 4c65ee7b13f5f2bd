// TLE: Looking back at every earlier hut takes n^2 steps; binary search the lowest chain ends.
export function solution(heights: number[]): number[] {
  const lengths = heights.map(() => 1);
  const previous = heights.map(() => -1);
  let last = 0;
  for (let hut = 0; hut < heights.length; hut++) {
    for (let earlier = 0; earlier < hut; earlier++) {
      if (heights[earlier] >= heights[hut] || lengths[earlier] < lengths[hut]) continue;
      lengths[hut] = lengths[earlier] + 1;
      previous[hut] = earlier;
    }
    if (lengths[hut] > lengths[last]) last = hut;
  }
  const chosen: number[] = [];
  for (let hut = last; hut !== -1; hut = previous[hut]) chosen.push(heights[hut]);
  return chosen.reverse();
}
