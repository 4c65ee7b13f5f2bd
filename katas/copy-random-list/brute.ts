// Looks up each link's position in an array of the nodes. O(n²) time.

declare class Node {
  val: number;
  next: Node | null;
  random: Node | null;
  constructor(val: number);
}

export function copyRandomList(head: Node | null): Node | null {
  const originals: Node[] = [];
  for (let node = head; node !== null; node = node.next) originals.push(node);
  const copies = originals.map(({ val }) => new Node(val));
  originals.forEach(({ random }, position) => {
    copies[position].next = copies[position + 1] ?? null;
    copies[position].random = random && copies[originals.indexOf(random)];
  });
  return copies[0] ?? null;
}
