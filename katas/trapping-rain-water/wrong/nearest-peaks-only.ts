// WA: Water is held only between the nearest peaks, though higher bars further out can drown those.
export function trap(height: number[]): number {
  return height.reduce((water, bar, at) => {
    let [left, right] = [at, at];
    while (height[left - 1] >= height[left]) left--;
    while (height[right + 1] >= height[right]) right++;
    return water + Math.min(height[left], height[right]) - bar;
  }, 0);
}
