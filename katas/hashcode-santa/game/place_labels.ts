import type { Pixel } from "./camera.ts";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** By its middle. */
export interface Area extends Pixel, Size {}

/** From a dot to its label, the preferred first. */
const SIDES = [[0, -1], [1, 0], [-1, 0], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];
/** In pixels from the dot's rim. */
const GAPS = [3, 18, 40];

/**
 * For each label, the nearest place in the view that covers no dot, no earlier label and nothing
 * that is `taken`, if there is one.
 */
export function placeLabels(
  labels: (Size & { dot: Pixel })[],
  { view, radius, taken }: { view: Size; radius: number; taken: Area[] },
): (Area | undefined)[] {
  const dots = labels.map(({ dot }) => ({ ...dot, width: 2 * radius, height: 2 * radius }));
  const occupied = [...taken, ...dots];
  const isFree = (area: Area): boolean =>
    Math.abs(2 * area.x - view.width) + area.width <= view.width &&
    Math.abs(2 * area.y - view.height) + area.height <= view.height &&
    !occupied.some((other) => overlap(area, other));
  return labels.map(({ dot, width, height }) => {
    const place = GAPS.flatMap((gap) =>
      SIDES.map(([across, down]) => ({
        x: dot.x + across * (radius + gap + width / 2),
        y: dot.y + down * (radius + gap + height / 2),
        width,
        height,
      }))
    ).find(isFree);
    if (place) occupied.push(place);
    return place;
  });
}

export function nearestIn({ x, y, width, height }: Area, to: Pixel): Pixel {
  return {
    x: Math.max(x - width / 2, Math.min(x + width / 2, to.x)),
    y: Math.max(y - height / 2, Math.min(y + height / 2, to.y)),
  };
}

function overlap(first: Area, second: Area): boolean {
  return 2 * Math.abs(first.x - second.x) < first.width + second.width &&
    2 * Math.abs(first.y - second.y) < first.height + second.height;
}
