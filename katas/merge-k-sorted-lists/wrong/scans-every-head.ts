// TLE: Looking at all k lists for each node takes O(n · k) time. Use a heap, or merge in pairs.
import { ListNode } from "@judge";

export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const heads = lists.filter((head) => head !== null);
  const beforeHead = new ListNode();
  for (let tail = beforeHead; heads.length > 0; tail = tail.next) {
    let smallest = 0;
    for (let i = 1; i < heads.length; i++) if (heads[i].val < heads[smallest].val) smallest = i;
    tail.next = heads[smallest];
    if (tail.next.next) heads[smallest] = tail.next.next;
    else heads.splice(smallest, 1);
  }
  return beforeHead.next;
}
