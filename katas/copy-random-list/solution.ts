// Makes all the new nodes, then links them through a map from old to new. O(n) time and space.

declare class Node {
  val: number;
  next: Node | null;
  random: Node | null;
  constructor(val: number);
}

export function copyRandomList(head: Node | null): Node | null {
  const copies = new Map<Node, Node>();
  const copyOf = (node: Node | null): Node | null => node && copies.get(node)!;
  for (let node = head; node !== null; node = node.next) copies.set(node, new Node(node.val));
  for (const [original, copy] of copies) {
    copy.next = copyOf(original.next);
    copy.random = copyOf(original.random);
  }
  return copyOf(head);
}
