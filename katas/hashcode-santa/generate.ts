import { type GenerateArgs, lines, type Random } from "@judge";
import type { Point } from "./rules/scenario.ts";

/** A kind of scenario: its rules, and how to draw one child and one gift. */
interface Landscape {
  duration: number;
  range: number;
  bands: [maxWeight: number, maxAcceleration: number][];
  home(): Point;
  score(home: Point): number;
  weights: [min: number, max: number];
}

const NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Juno", "Kai", "Lu"];
const TURN = 2 * Math.PI;

/** `size` is the number of gifts. */
export function generate({ random, size, shape }: GenerateArgs): string {
  const shapes = new Map(Object.entries({ corners, spiral, villages, snowflake, rays }));
  const land = shapes.get(shape)?.(random) ?? scattered(random, size);
  const occupied = new Set(["0 0"]);
  const gifts: (string | number)[][] = [];
  while (gifts.length < size) {
    const home = land.home();
    const cell = `${Math.round(home.c)} ${Math.round(home.r)}`;
    if (occupied.has(cell)) continue;
    occupied.add(cell);
    const name = random.pick(NAMES) + gifts.length;
    gifts.push([name, land.score(home), random.int(...land.weights), cell]);
  }
  return lines([land.duration, land.range, land.bands.length, size], land.bands, gifts);
}

function scattered(random: Random, size: number): Landscape {
  const reach = 3 + Math.ceil(size / 5);
  const capacity = random.int(5, 10 + size);
  return {
    duration: random.int(5, Math.min(10_000, 10 + 2 * size)),
    range: random.int(0, Math.min(100, Math.ceil(reach / 10))),
    bands: [[capacity, random.int(4, 9)], [2 * capacity, random.int(1, 3)]],
    home: () => ({ c: random.int(-reach, reach), r: random.int(-reach, reach) }),
    score: () => random.int(1, 9),
    weights: [1, 9],
  };
}

/** Four wreaths, so far away that there is time to visit only one. */
function corners(random: Random): Landscape {
  const wreaths = [0, 1, 2, 3].map((corner) => ({
    centre: polar(random.int(85_000, 100_000), TURN * (corner + 0.4 + 0.2 * random.float()) / 4),
    radius: random.int(4000, 12_000),
  }));
  return {
    duration: 420,
    range: 90,
    bands: [[1800, 22], [3000, 16], [4500, 11], [6500, 7]],
    home() {
      const { centre, radius } = random.pick(wreaths);
      return near(random, {
        centre: sum(centre, polar(radius, TURN * random.float())),
        radius: 2000,
      });
    },
    score: () => random.int(6000, 8500),
    weights: [6, 26],
  };
}

/** Heavy gifts along a spiral, worth more the farther out they go. */
function spiral(random: Random): Landscape {
  return {
    duration: 3000,
    range: 12,
    bands: [[9000, 5], [18_000, 3], [36_000, 1]],
    home() {
      const along = Math.sqrt(random.float());
      return near(random, { centre: polar(420 * along, 3.5 * TURN * along), radius: 11 });
    },
    score: ({ c, r }) => 1 + Math.round(Math.hypot(c, r) * (0.3 + random.float())),
    weights: [60, 480],
  };
}

/** Tight clusters, a range of 0, and room for only a few gifts. */
function villages(random: Random): Landscape {
  const goldenAngle = TURN * (3 - Math.sqrt(5)) / 2;
  const centres = Array.from(
    { length: 21 },
    (_, village) => polar(720 * Math.sqrt(village + 1), village * goldenAngle),
  );
  return {
    duration: 8000,
    range: 0,
    bands: [[1100, 90]],
    home: () => near(random, { centre: random.pick(centres), radius: 130 }),
    score: () => random.int(280, 460),
    weights: [100, 170],
  };
}

/** Six arms, each with three pairs of twigs. */
function snowflake(random: Random): Landscape {
  const twigs = [[400, 220], [680, 300], [920, 170]];
  return {
    duration: 1000,
    range: 28,
    bands: [[14_000, 11], [19_000, 9], [24_000, 6], [30_000, 4], [38_000, 2]],
    home() {
      const arm = TURN * (random.int(0, 5) + 0.5) / 6;
      const [fork, length] = random.pick(twigs);
      const twig = polar(length * random.float(), arm + random.pick([-1, 1]) * TURN / 6);
      const centre = random.chance(0.45)
        ? polar(1150 * random.float(), arm)
        : sum(polar(fork, arm), twig);
      return near(random, { centre, radius: 24 });
    },
    score: () => random.int(80, 320),
    weights: [45, 105],
  };
}

/** Ten crowded rays from the base, and little time. */
function rays(random: Random): Landscape {
  const tips = Array.from(
    { length: 10 },
    (_, ray) => polar(random.int(330, 460), TURN * (ray + 0.4 * random.float()) / 10),
  );
  return {
    duration: 400,
    range: 18,
    bands: [[9000, 5], [21_000, 2], [42_000, 1]],
    home() {
      const tip = random.pick(tips);
      const along = random.float();
      return near(random, { centre: { c: tip.c * along, r: tip.r * along }, radius: 7 });
    },
    score: () => random.int(110, 250),
    weights: [45, 105],
  };
}

function polar(distance: number, angle: number): Point {
  return { c: distance * Math.cos(angle), r: distance * Math.sin(angle) };
}

function sum(first: Point, second: Point): Point {
  return { c: first.c + second.c, r: first.r + second.r };
}

function near(random: Random, { centre, radius }: { centre: Point; radius: number }): Point {
  return sum(centre, polar(radius * Math.sqrt(random.float()), TURN * random.float()));
}
