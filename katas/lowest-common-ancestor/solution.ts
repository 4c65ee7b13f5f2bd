// Walks down while both nodes lie on the same side. The first node where they do not is the answer.
// O(height) time, O(1) space.
import type { TreeNode } from "@judge";

export function lowestCommonAncestor(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode {
  const low = Math.min(p.val, q.val);
  const high = Math.max(p.val, q.val);
  let node = root;
  while (high < node.val || low > node.val) {
    node = high < node.val ? node.left! : node.right!;
  }
  return node;
}
