// WA: A pool counts only when a bar as high as its left wall follows, so those after the peak are lost.
export function trap(height: number[]): number {
  let [water, pool, wall] = [0, 0, 0];
  for (const bar of height) {
    if (bar >= wall) [water, pool, wall] = [water + pool, 0, bar];
    else pool += wall - bar;
  }
  return water;
}
