// A breadth-first search, with a map from each node to its copy. O(V + E) time, O(V) extra space.

declare class Node {
  val: number;
  neighbors: Node[];
  constructor(val: number);
}

export function cloneGraph(node: Node | null): Node | null {
  if (node === null) return null;
  const copies = new Map([[node, new Node(node.val)]]);
  // A loop over a Map also visits what is added meanwhile, so the map is the queue too.
  for (const [original, copy] of copies) {
    for (const neighbor of original.neighbors) {
      if (!copies.has(neighbor)) copies.set(neighbor, new Node(neighbor.val));
      copy.neighbors.push(copies.get(neighbor)!);
    }
  }
  return copies.get(node)!;
}
