/// <reference lib="dom" />
import type { Gift } from "../rules/scenario.ts";
import type { Pixel } from "./camera.ts";
import { WORTH_COLOURS } from "./palette.ts";
import { worth } from "./pilot.ts";
import type { Scene } from "./scene.ts";

/** Circles cost several times what squares do, and a crowd of small ones looks the same. */
const MAX_CIRCLES = 1500;
const MAX_LABELS = 24;
const LABEL = { width: 84, height: 30 };

/** Area shows points, and colour points per kilogram. Children who were served fade to green. */
export function paintChildren({ context, camera, palette, crowd, game }: Scene): void {
  const { servedAt } = game.flight;
  const topRadius = Math.max(1.5, Math.min(9, 0.7 * crowd.spacing * camera.scale));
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
  const dots = (gifts: Gift[], { colour, size }: { colour: string; size: number }): void => {
    context.fillStyle = colour;
    for (const gift of gifts) {
      const radius = Math.max(0.8, size * Math.sqrt(gift.score / crowd.topScore));
      const x = camera.x(gift.c);
      const y = camera.y(gift.r);
      if (shown > MAX_CIRCLES) {
        context.fillRect(x - 0.8 * radius, y - 0.8 * radius, 1.6 * radius, 1.6 * radius);
      } else {
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      }
    }
  };
  context.globalAlpha = 0.4;
  dots(served, { colour: palette.good, size: 0.6 * topRadius });
  dots(unwanted, { colour: palette.muted, size: 0.6 * topRadius });
  context.globalAlpha = 1;
  waiting.forEach((gifts, rank) => dots(gifts, { colour: WORTH_COLOURS[rank], size: topRadius }));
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
