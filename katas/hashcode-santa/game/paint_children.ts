/// <reference lib="dom" />
import type { Gift } from "../rules/scenario.ts";
import type { Pixel } from "./camera.ts";
import { pixelBrush, roundBrush } from "./dots.ts";
import { WORTH_COLOURS } from "./palette.ts";
import { worth } from "./pilot.ts";
import type { Scene } from "./scene.ts";

/** More circles than this would not fit in a frame. */
const MAX_CIRCLES = 1500;
const MAX_LABELS = 24;
const LABEL = { width: 84, height: 30 };

/** Paints the ground too. Area shows points, colour points per kilogram; the served fade to green. */
export function paintChildren(scene: Scene): void {
  const { context, camera, palette, crowd, game } = scene;
  const { servedAt } = game.flight;
  const topRadius = Math.max(1.5, Math.min(7.5, 0.7 * crowd.spacing * camera.scale));
  const low = camera.pointAt({ x: -topRadius, y: camera.height + topRadius });
  const high = camera.pointAt({ x: camera.width + topRadius, y: -topRadius });
  const served: Gift[] = [];
  const unwanted: Gift[] = [];
  const waiting = crowd.ranks.map((rank) => {
    const wanted: Gift[] = [];
    for (const gift of rank) {
      if (gift.c < low.c || gift.c > high.c || gift.r < low.r || gift.r > high.r) continue;
      if (servedAt.has(gift)) served.push(gift);
      else (worth(gift) < game.settings.minWorth ? unwanted : wanted).push(gift);
    }
    return wanted;
  });
  const shown = [served, unwanted, ...waiting].reduce((sum, gifts) => sum + gifts.length, 0);
  const brush = shown > MAX_CIRCLES ? pixelBrush(scene) : roundBrush(scene);
  const dots = (
    gifts: Gift[],
    { colour, isFaded }: { colour: string; isFaded?: boolean },
  ): void => {
    brush.dip(colour, isFaded ? 0.4 : 1);
    const size = isFaded ? 0.6 * topRadius : topRadius;
    for (const { c, r, score } of gifts) {
      brush.dot(camera.x(c), camera.y(r), Math.max(0.8, size * Math.sqrt(score / crowd.topScore)));
    }
  };
  dots(served, { colour: palette.good, isFaded: true });
  dots(unwanted, { colour: palette.muted, isFaded: true });
  waiting.forEach((gifts, rank) => dots(gifts, { colour: WORTH_COLOURS[rank] }));
  brush.finish();
  if (shown > MAX_LABELS) return;
  context.fillStyle = palette.muted;
  const labelled: Pixel[] = [];
  for (const gift of waiting.flat().reverse()) {
    const { x, y } = camera.pixelOf(gift);
    const isInTheWay = (other: Pixel): boolean =>
      Math.abs(other.x - x) < LABEL.width && Math.abs(other.y - y) < LABEL.height;
    if (labelled.some(isInTheWay)) continue;
    labelled.push({ x, y });
    context.fillText(gift.name, x, y - topRadius - 20);
    context.fillText(`${gift.score} for ${gift.weight} kg`, x, y - topRadius - 6);
  }
}
