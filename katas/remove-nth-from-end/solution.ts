// One pointer leads another by n nodes until it reaches the last. O(length) time, O(1) space.
import { ListNode } from "@judge";

export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const beforeHead = new ListNode();
  beforeHead.next = head;
  let leader = beforeHead;
  let follower = beforeHead;
  for (let lead = 0; lead < n; lead++) leader = leader.next!;
  while (leader.next !== null) {
    leader = leader.next;
    follower = follower.next!;
  }
  follower.next = follower.next!.next;
  return beforeHead.next;
}
