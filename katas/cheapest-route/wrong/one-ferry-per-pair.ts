// WA: Of several ferries between two harbours you keep the last, which may not be the cheapest.
interface Arrival {
  harbour: number;
  cost: number;
}

export function solution(n: number, ferries: number[][]): number {
  const departures = Array.from({ length: n + 1 }, (): number[][] => []);
  const byPair = new Map(ferries.map((ferry) => [ferry[0] * n + ferry[1], ferry]));
  for (const ferry of byPair.values()) departures[ferry[0]].push(ferry);

  const settled = new Set<number>();
  const arrivals: Arrival[] = [{ harbour: 1, cost: 0 }];
  while (arrivals.length > 0) {
    const { harbour, cost } = takeCheapest(arrivals);
    if (harbour === n) return cost;
    if (settled.has(harbour)) continue;
    settled.add(harbour);
    for (const [, to, fare] of departures[harbour]) {
      add(arrivals, { harbour: to, cost: cost + fare });
    }
  }
  return -1;
}

function add(heap: Arrival[], arrival: Arrival): void {
  let hole = heap.length;
  while (hole > 0) {
    const parent = (hole - 1) >> 1;
    if (heap[parent].cost <= arrival.cost) break;
    heap[hole] = heap[parent];
    hole = parent;
  }
  heap[hole] = arrival;
}

function takeCheapest(heap: Arrival[]): Arrival {
  const cheapest = heap[0];
  const last = heap[heap.length - 1];
  let hole = 0;
  for (let child = 1; child < heap.length; child = 2 * hole + 1) {
    if (child + 1 < heap.length && heap[child + 1].cost < heap[child].cost) child++;
    if (last.cost <= heap[child].cost) break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = last;
  heap.pop();
  return cheapest;
}
