declare class Node {
  val: number;
  neighbors: Node[];
  constructor(val: number);
}

// Lists all the nodes, copies them, and only then copies the edges. O(V · E) time.
export function cloneGraph(node: Node | null): Node | null {
  const originals: Node[] = [];
  const collect = (original: Node): void => {
    if (originals.includes(original)) return;
    originals.push(original);
    original.neighbors.forEach(collect);
  };
  if (node) collect(node);
  const copies = originals.map(({ val }) => new Node(val));
  originals.forEach(({ neighbors }, at) => {
    copies[at].neighbors = neighbors.map((neighbor) => copies[originals.indexOf(neighbor)]);
  });
  return copies[0] ?? null;
}
