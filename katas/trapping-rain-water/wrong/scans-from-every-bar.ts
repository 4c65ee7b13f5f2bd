// TLE: Looking for the highest bar on both sides of each position takes quadratic time.
export function trap(height: number[]): number {
  let water = 0;
  for (let at = 0; at < height.length; at++) {
    let [leftWall, rightWall] = [0, 0];
    for (let left = at; left >= 0; left--) leftWall = Math.max(leftWall, height[left]);
    for (let right = at; right < height.length; right++) {
      rightWall = Math.max(rightWall, height[right]);
    }
    water += Math.min(leftWall, rightWall) - height[at];
  }
  return water;
}
