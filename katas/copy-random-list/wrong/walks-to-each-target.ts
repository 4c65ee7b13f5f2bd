// TLE: Walking from the head to find each random link's node takes quadratic time.

declare class Node {
  val: number;
  next: Node | null;
  random: Node | null;
  constructor(val: number);
}

export function copyRandomList(head: Node | null): Node | null {
  const copies: Node[] = [];
  for (let node = head; node !== null; node = node.next) copies.push(new Node(node.val));
  for (let node = head, position = 0; node !== null; node = node.next, position++) {
    let target = 0;
    for (let other = head; other !== node.random; other = other!.next) target++;
    copies[position].next = copies[position + 1] ?? null;
    copies[position].random = copies[target] ?? null;
  }
  return copies[0] ?? null;
}
