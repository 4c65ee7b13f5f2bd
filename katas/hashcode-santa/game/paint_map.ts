/// <reference lib="dom" />
import { BASE, type Point } from "../rules/scenario.ts";
import type { Game } from "./game.ts";
import { COAST, pathOf, strength } from "./motion.ts";
import { paintChildren } from "./paint_children.ts";
import { line, ring, type Scene, stamp } from "./scene.ts";
import { figure } from "./words.ts";

const TRAIL_SECONDS = 300;
const FORECAST_SECONDS = 12;
const CHEER_SECONDS = 4;
const OUTLINES = {
  house: "M0-10 10-1H7V8H2V2H-2V8H-7V-1H-10z",
  pointer: "M9 0-5 7-2 0-5-7z",
  cross: "M-5-5 5 5M5-5-5 5",
  sack: "M-7 0a6.5 6.5 0 0 1 3-10l-1.5-3h7l-1.5 3a6.5 6.5 0 0 1 3 10z",
  sleigh: "M-14-10q6-1 7 7h11q3 0 4-3h4q-1 10-9 10h-8q-7 0-9-14z",
  runner: "M-12 9H9q6 0 6-6M-5 5v4M4 5v4",
};

/** Where the sleigh is drawn: it glides from one whole second to the next. */
export function shownPosition({ flight: { now: { position, velocity } }, lag }: Game): Point {
  return { c: position.c - lag * velocity.c, r: position.r - lag * velocity.r };
}

export function paintMap(scene: Scene): void {
  const { context } = scene;
  context.font = "12px system-ui, sans-serif";
  context.textAlign = "center";
  context.lineJoin = "round";
  paintChildren(scene);
  paintGrid(scene);
  paintTrail(scene);
  paintBase(scene);
  if (scene.game.activity !== "replay") paintForecast(scene);
  paintAim(scene);
  paintSleigh(scene);
  paintCheers(scene);
}

function paintGrid({ context, camera, palette }: Scene): void {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(60 / camera.scale)));
  const step = [1, 2, 5, 10].map((by) => by * decade).find((cells) => cells * camera.scale >= 60)!;
  const corner = camera.pointAt({ x: 0, y: 0 });
  const gap = step * camera.scale;
  context.fillStyle = palette.muted;
  context.globalAlpha = 0.11;
  for (let x = camera.x(Math.ceil(corner.c / step) * step); x < camera.width; x += gap) {
    context.fillRect(Math.round(x), 0, 1, camera.height);
  }
  for (let y = camera.y(Math.floor(corner.r / step) * step); y < camera.height; y += gap) {
    context.fillRect(0, Math.round(y), camera.width, 1);
  }
  context.globalAlpha = 1;
}

function paintTrail(scene: Scene): void {
  const { game, palette } = scene;
  const { moments, now } = game.flight;
  const first = Math.max(0, now.time - TRAIL_SECONDS);
  const takeoff = Math.max(first, now.trip.start);
  const between = (from: number, to: number): Point[] =>
    moments.slice(from, to).map((moment) => moment.position);
  const here = shownPosition(game);
  const faint = { colour: palette.muted, alpha: 0.5, width: 1 };
  line(scene, { ...faint, path: [...between(first, now.time), here] });
  line(scene, { path: [...between(takeoff, now.time), here], colour: palette.bad, alpha: 0.7 });
  line(scene, { ...faint, path: between(now.time, now.time + 60), dashed: true });
}

/** The base, or at the edge of the view a pointer to it. */
function paintBase(scene: Scene): void {
  const { context, camera, palette, game } = scene;
  const { x, y } = camera.pixelOf(BASE);
  if (camera.shows({ x, y })) {
    ring(scene, {
      at: BASE,
      radius: game.flight.scenario.range * camera.scale,
      colour: palette.good,
    });
    return stamp(scene, { at: BASE, outline: OUTLINES.house, fill: palette.good });
  }
  const [across, down] = [x - camera.width / 2, y - camera.height / 2];
  const share = Math.min(
    (camera.width / 2 - 16) / Math.abs(across),
    (camera.height / 2 - 16) / Math.abs(down),
  );
  context.save();
  context.translate(camera.width / 2 + share * across, camera.height / 2 + share * down);
  context.rotate(Math.atan2(down, across));
  context.fillStyle = palette.good;
  context.fill(new Path2D(OUTLINES.pointer));
  context.restore();
}

/** A dot for each second of coasting, since only those count, and a cross where braking ends. */
function paintForecast(scene: Scene): void {
  const { game: { flight, pilot, activity }, palette } = scene;
  if (strength(flight.now.velocity) === 0 || activity === "autopilot") return;
  const seconds = Math.min(FORECAST_SECONDS, flight.timeLeft);
  const path = pathOf(flight.now, Array(seconds).fill(COAST));
  line(scene, { path, colour: palette.text, alpha: 0.3, width: 1 });
  for (const at of path.slice(1)) ring(scene, { at, radius: 1.5, colour: palette.text });
  if (seconds > 0) stamp(scene, { at: pilot.brakingPoint(), outline: OUTLINES.cross });
}

function paintAim(scene: Scene): void {
  const { game: { aim, flight }, palette } = scene;
  if (!aim) return;
  const colour = aim.route ? palette.accent : palette.bad;
  line(scene, { path: pathOf(flight.now, aim.route ?? []), colour, dashed: true, width: 2 });
  ring(scene, { at: aim.target, radius: 13, colour });
}

function paintSleigh(scene: Scene): void {
  const { camera, game, palette } = scene;
  const { now: { velocity, thrust }, scenario } = game.flight;
  const at = shownPosition(game);
  ring(scene, { at, radius: scenario.range * camera.scale, colour: palette.accent });
  if (strength(thrust) > 0 && game.lag > 0) {
    const length = (14 + 16 * game.lag) / camera.scale / strength(thrust);
    const tail = { c: at.c - thrust.c * length, r: at.r - thrust.r * length };
    line(scene, { path: [at, tail], colour: "#ff8a1e", width: 5 });
  }
  const mirrored = velocity.c < 0;
  stamp(scene, { at, mirrored, outline: OUTLINES.sack, fill: "#c8964f" });
  stamp(scene, { at, mirrored, outline: OUTLINES.runner });
  stamp(scene, { at, mirrored, outline: OUTLINES.sleigh, fill: "#e0243a" });
}

/** The points of the last few seconds drift up from where they were won. */
function paintCheers({ context, camera, palette, game: { flight, lag } }: Scene): void {
  const { time } = flight.now;
  context.font = "700 14px system-ui, sans-serif";
  context.fillStyle = palette.good;
  context.strokeStyle = palette.panel;
  context.lineWidth = 4;
  const recent = flight.moments.slice(Math.max(0, time - CHEER_SECONDS + 1), time + 1);
  const moment = recent.findLast(({ served }) => served.length > 0);
  if (!moment) return;
  const points = recent.flatMap(({ served }) => served).reduce((sum, gift) => sum + gift.score, 0);
  const age = Math.max(0, time - moment.time + 1 - lag);
  const { x, y } = camera.pixelOf(moment.position);
  context.globalAlpha = Math.min(1, 1.6 - age / CHEER_SECONDS);
  context.strokeText(`+${figure(points)}`, x, y - 22 - 6 * age);
  context.fillText(`+${figure(points)}`, x, y - 22 - 6 * age);
  context.globalAlpha = 1;
}
