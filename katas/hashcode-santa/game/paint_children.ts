/// <reference lib="dom" />
import { BASE, type Gift } from "../rules/scenario.ts";
import { pixelBrush, roundBrush } from "./dots.ts";
import { WORTH_COLOURS } from "./palette.ts";
import { worth } from "./pilot.ts";
import { nearestIn, placeLabels } from "./place_labels.ts";
import { line, type Scene } from "./scene.ts";

/** More circles than this would not fit in a frame. */
const MAX_CIRCLES = 1500;
const MAX_LABELS = 24;
const LINE_HEIGHT = 14;
/** They lie over the map's top right corner. */
const ZOOM_BUTTONS = { width: 48, height: 165 };

/** Paints the ground too. Area shows points, colour points per kilogram; the served fade to green. */
export function paintChildren(scene: Scene): void {
  const { camera, palette, crowd, game } = scene;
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
  if (shown <= MAX_LABELS) {
    paintLabels(scene, { gifts: waiting.flat().reverse(), radius: topRadius });
  }
}

function paintLabels(scene: Scene, { gifts, radius }: { gifts: Gift[]; radius: number }): void {
  const { context, camera, palette, game } = scene;
  const texts = gifts.map(({ name, score, weight }) => [name, `${score} for ${weight} kg`]);
  const labels = gifts.map((gift, index) => ({
    dot: camera.pixelOf(gift),
    width: Math.max(...texts[index].map((text) => context.measureText(text).width)) + 6,
    height: 2 * LINE_HEIGHT + 2,
  }));
  const taken = [
    { ...ZOOM_BUTTONS, x: camera.width - ZOOM_BUTTONS.width / 2, y: ZOOM_BUTTONS.height / 2 },
    { ...camera.pixelOf(BASE), width: 20, height: 20 },
    { ...camera.pixelOf(game.flight.now.position), width: 28, height: 24 },
  ];
  context.fillStyle = palette.muted;
  for (const [index, box] of placeLabels(labels, { view: camera, radius, taken }).entries()) {
    if (!box) continue;
    const path = [gifts[index], camera.pointAt(nearestIn(box, labels[index].dot))];
    line(scene, { path, colour: palette.muted, alpha: 0.6, width: 1 });
    texts[index].forEach((text, row) =>
      context.fillText(text, box.x, box.y - 3 + row * LINE_HEIGHT)
    );
  }
}
