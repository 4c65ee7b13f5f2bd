import { type GenerateArgs, lines, type Random } from "@judge";

/** A two-way road between two intersections, and its length. */
type Road = [one: number, other: number, length: number];

/** A kind of city, and how to draw one car's way through it. */
interface Plan {
  roads: Road[];
  /** The intersections that a car visits, each once. */
  trip(atlas: Atlas): number[];
  /** The time there is, as a multiple of the longest drive. */
  slack: number;
  bonus: number;
}

/** By intersection: the length of the road to each of its neighbours. */
type Atlas = Map<number, number>[];

const KINDS = ["street", "lane", "road", "way", "row", "hill"];

/** `size` is the number of cars. */
export function generate({ random, size, shape }: GenerateArgs): string {
  const shapes = new Map(Object.entries({ town, grid, hubs, star, bridges }));
  const { roads, trip, slack, bonus } = shapes.get(shape)?.(random) ?? village(random, size);
  const atlas: Atlas = [];
  for (const [one, other, length] of roads) {
    (atlas[one] ??= new Map()).set(other, length);
    (atlas[other] ??= new Map()).set(one, length);
  }
  const trips: number[][] = [];
  while (trips.length < size) {
    const visits = trip(atlas);
    if (visits.length >= 3) trips.push(visits);
  }
  const drives = trips.map((visits) =>
    visits.slice(2).reduce((sum, to, at) => sum + atlas[visits[at + 1]].get(to)!, 0)
  );
  const longestRoad = Math.max(...roads.map(([, , length]) => length));
  const duration = Math.max(longestRoad, Math.round(slack * Math.max(...drives)));
  const streets = atlas.flatMap((exits, from) =>
    [...exits].map(([to, length]) => [from, to, streetName(from, to), length])
  );
  const routes = trips.map((visits) => visits.slice(1).map((to, at) => streetName(visits[at], to)));
  return lines(
    [duration, atlas.length, streets.length, size, bonus],
    random.shuffle(streets),
    routes.map((route) => [route.length, ...route]),
  );
}

function village(random: Random, cars: number): Plan {
  const count = random.int(3, 4 + Math.ceil(cars / 4));
  const ring = times(count, (at): Road => [at, (at + 1) % count, random.int(1, 4)]);
  const lanes = times(count >> 1, (): Road => {
    const [one, other] = random.distinctInts(2, 0, count - 1);
    return [one, other, random.int(1, 4)];
  });
  return {
    roads: [...ring, ...lanes],
    trip: (atlas) => wander(atlas, { random, steps: random.int(2, 12) }),
    slack: 0.8 + 1.5 * random.float(),
    bonus: random.int(1, 20),
  };
}

/** Long roads and little traffic, so that hardly any car needs to wait. */
function town(random: Random): Plan {
  return {
    roads: lattice(22, () => random.int(5, 30)),
    trip: (atlas) => wander(atlas, { random, steps: random.int(3, 20) }),
    slack: 1.05,
    bonus: 100,
  };
}

/** Everybody takes the quickest way, and so crowds on to a few fast avenues. */
function grid(random: Random): Plan {
  const side = 16;
  const isFast = (from: number, to: number): boolean =>
    (to === from + 1 ? Math.floor(from / side) : from % side) % 5 === 2;
  const anywhere = (): number => random.int(0, side * side - 1);
  return {
    roads: lattice(side, (from, to) => isFast(from, to) ? 2 : random.int(4, 8)),
    trip: (atlas) => quickest(atlas, { from: anywhere(), to: anywhere() }),
    slack: 1.6,
    bonus: 200,
  };
}

/** New roads prefer busy intersections. Most streets see only a car or two. */
function hubs(random: Random): Plan {
  const roads: Road[] = [[0, 1, 10], [1, 2, 10], [2, 0, 10]];
  for (let added = 3; added < 700; added++) {
    const ends = times(4, () => random.pick(roads)[random.int(0, 1)]);
    for (const end of ends) roads.push([added, end, random.int(1, 30)]);
  }
  return { roads, trip: (atlas) => wander(atlas, { random, steps: 40 }), slack: 1.3, bonus: 300 };
}

/** Spokes that meet at one intersection, which most cars have to cross. */
function star(random: Random): Plan {
  const [spokes, depth] = [80, 3];
  const roads = times(
    spokes * depth,
    (at): Road => [Math.max(0, at + 1 - spokes), at + 1, random.int(1, 50)],
  );
  const anywhere = (): number => random.int(1, spokes * depth);
  return {
    roads,
    trip: (atlas) => quickest(atlas, { from: anywhere(), to: anywhere() }),
    slack: 1.7,
    bonus: 250,
  };
}

/** A river with three bridges, and too little time for everybody to cross. */
function bridges(random: Random): Plan {
  const side = 14;
  const spans = random.distinctInts(3, 0, side - 1);
  const isInRiver = ([from, to]: Road): boolean =>
    to === from + 1 && to % side === side / 2 && !spans.includes(Math.floor(from / side));
  const anywhere = (): number => random.int(0, side * side - 1);
  return {
    roads: lattice(side, () => random.int(1, 9)).filter((road) => !isInRiver(road)),
    trip: (atlas) => quickest(atlas, { from: anywhere(), to: anywhere() }),
    slack: 1.5,
    bonus: 1000,
  };
}

function lattice(side: number, lengthOf: (from: number, to: number) => number): Road[] {
  return times(side * side, (from) => from).flatMap((from) => {
    const east = (from + 1) % side > 0 ? [from + 1] : [];
    const south = from + side < side * side ? [from + side] : [];
    return [...east, ...south].map((to): Road => [from, to, lengthOf(from, to)]);
  });
}

/** A random walk, which ends early rather than visit an intersection again. */
function wander(atlas: Atlas, { random, steps }: { random: Random; steps: number }): number[] {
  const visits = [random.int(0, atlas.length - 1)];
  while (visits.length <= steps) {
    const exits = [...atlas[visits.at(-1)!].keys()].filter((exit) => !visits.includes(exit));
    if (exits.length === 0) break;
    visits.push(random.pick(exits));
  }
  return visits;
}

/** Dijkstra's algorithm, backwards from `to`, with a bucket for each second. */
function quickest(atlas: Atlas, { from, to }: { from: number; to: number }): number[] {
  const onward = new Map<number, number>();
  const buckets: [place: number, next: number][][] = [[[to, to]]];
  for (let time = 0; !onward.has(from); time++) {
    for (const [place, next] of buckets[time] ?? []) {
      if (onward.has(place)) continue;
      onward.set(place, next);
      for (const [other, length] of atlas[place]) {
        if (!onward.has(other)) (buckets[time + length] ??= []).push([other, place]);
      }
    }
  }
  const visits = [from];
  while (visits.at(-1) !== to) visits.push(onward.get(visits.at(-1)!)!);
  return visits;
}

/** Names have no digits, so the two ends are spelled in letters. */
function streetName(from: number, to: number): string {
  const spelled = (number: number): string =>
    String(number).replace(/\d/g, (digit) => "bdfklmnrst"[+digit] + "aeiou"[+digit % 5]);
  return `${spelled(from)}-${spelled(to)}-${KINDS[(from + to) % KINDS.length]}`;
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
