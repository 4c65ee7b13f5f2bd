/**
 * Where the topics of a map go. Each stands in a row below all that it builds on. A link that
 * crosses a row takes a narrow place in it, so it never runs behind a topic.
 */

export interface Linked {
  id: string;
  buildsOn: string[];
}

/** `x` is the middle of a place, in pixels from the left. */
export interface Place {
  row: number;
  x: number;
}

export interface Layout {
  width: number;
  rows: number;
  places: Map<string, Place>;
  /** Each has a place in every row, from `from` down to `to`. */
  links: { from: string; to: string; through: Place[] }[];
}

interface Slot extends Place {
  width: number;
  above: Slot[];
  below: Slot[];
}

const GAP = 18;
const SWEEPS = 6;

/** The links to earlier topics. Leaving out the others rules out circles. */
export function linksOf(topics: Linked[]): { from: string; to: string }[] {
  return topics.flatMap(({ id: to, buildsOn }, at) =>
    topics.slice(0, at).filter(({ id }) => buildsOn.includes(id))
      .map(({ id: from }) => ({ from, to }))
  );
}

/** The map is wider than `room` only if one of its rows is. */
export function layOut(
  topics: Linked[],
  { topicWidth, mostInRow, room }: { topicWidth: number; mostInRow: number; room: number },
): Layout {
  const rows: Slot[][] = [];
  const addSlot = (row: number, width: number): Slot => {
    const slot = { row, x: 0, width, above: [], below: [] };
    (rows[row] ??= []).push(slot);
    return slot;
  };
  const places = new Map<string, Slot>();
  const pairs = linksOf(topics);
  for (const { id } of topics) {
    const parents = pairs.filter(({ to }) => to === id).map(({ from }) => places.get(from)!);
    let row = Math.max(0, ...parents.map(({ row }) => row + 1));
    while (rows[row]?.length >= mostInRow) row++;
    places.set(id, addSlot(row, topicWidth));
  }
  // The links from one topic share their way down until they part.
  const trunks = new Map([...places].map(([id, slot]) => [id, [slot]]));
  const links = pairs.map(({ from, to }) => {
    const [trunk, end] = [trunks.get(from)!, places.get(to)!];
    const length = end.row - trunk[0].row;
    while (trunk.length < length) {
      trunk.push(join(trunk.at(-1)!, addSlot(trunk.at(-1)!.row + 1, 0)));
    }
    return { from, to, through: [...trunk.slice(0, length), join(trunk[length - 1], end)] };
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of rows) {
      aim(row, ({ above }) => above);
      spread(row.sort((a, b) => a.x - b.x));
    }
    for (const row of rows.toReversed()) {
      aim(row, ({ above, below }) => [...above, ...below]);
      spread(row);
    }
  }
  // Last, each hangs straight below what it builds on where there is room.
  for (const row of rows.slice(1)) {
    aim(row, ({ above }) => above);
    spread(row);
  }
  const slots = rows.flat();
  const left = Math.min(...slots.map(({ x, width }) => x - width / 2));
  const right = Math.max(...slots.map(({ x, width }) => x + width / 2));
  const rowWidths = rows.map((row) => row.reduce((sum, { width }) => sum + width + GAP, -GAP));
  const width = Math.max(0, Math.min(room, right - left), ...rowWidths);
  for (const slot of slots) slot.x += (width - left - right) / 2;
  for (const row of rows) keepWithin(row, width);
  return { width, rows: rows.length, places, links };
}

function join(upper: Slot, lower: Slot): Slot {
  upper.below.push(lower);
  lower.above.push(upper);
  return lower;
}

function aim(row: Slot[], neighboursOf: (slot: Slot) => Slot[]): void {
  for (const slot of row) {
    const xs = neighboursOf(slot).map(({ x }) => x);
    if (xs.length > 0) slot.x = xs.reduce((sum, x) => sum + x) / xs.length;
  }
}

/** Moves the slots as little as keeps them in their order and apart. */
function spread(row: Slot[]): void {
  // Slots that would overlap move as one block, to the mean of where each wants the row to start.
  const blocks: { sum: number; offsets: [Slot, number][] }[] = [];
  const startOf = ({ sum, offsets }: typeof blocks[number]): number => sum / offsets.length;
  let taken = 0;
  for (const slot of row) {
    const offset = taken + slot.width / 2;
    taken += slot.width + GAP;
    let block: typeof blocks[number] = { sum: slot.x - offset, offsets: [[slot, offset]] };
    while (blocks.length > 0 && startOf(blocks.at(-1)!) > startOf(block)) {
      const { sum, offsets } = blocks.pop()!;
      block = { sum: sum + block.sum, offsets: [...offsets, ...block.offsets] };
    }
    blocks.push(block);
  }
  for (const block of blocks) {
    for (const [slot, offset] of block.offsets) slot.x = startOf(block) + offset;
  }
}

function keepWithin(row: Slot[], width: number): void {
  let edge = 0;
  for (const slot of row) {
    slot.x = Math.max(slot.x, edge + slot.width / 2);
    edge = slot.x + slot.width / 2 + GAP;
  }
  edge = width;
  for (const slot of row.toReversed()) {
    slot.x = Math.min(slot.x, edge - slot.width / 2);
    edge = slot.x - slot.width / 2 - GAP;
  }
}

/**
 * For a narrow screen, where the topics stand in one column: the lane beside it that each topic's
 * links run down. Lane 0 is the nearest, and goes to the shortest.
 */
export function lanesOf(topics: Linked[]): Map<string, number> {
  const rowOf = (id: string): number => topics.findIndex((topic) => topic.id === id);
  const spans = [...Map.groupBy(linksOf(topics), ({ from }) => from)]
    .map(([id, links]) => ({ id, top: rowOf(id), bottom: rowOf(links.at(-1)!.to) }))
    .sort((a, b) => (a.bottom - a.top) - (b.bottom - b.top));
  const lanes = new Map<string, number>();
  for (const { id, top, bottom } of spans) {
    const busy = spans.filter((other) => other.top < bottom && top < other.bottom)
      .map((other) => lanes.get(other.id));
    let lane = 0;
    while (busy.includes(lane)) lane++;
    lanes.set(id, lane);
  }
  return lanes;
}
