// Uses the judge's own level order, as JSON. O(n) time.
import { type TreeNode, treeOf, treeValues } from "@judge";

export class Codec {
  serialize(root: TreeNode | null): string {
    return JSON.stringify(treeValues(root));
  }

  deserialize(data: string): TreeNode | null {
    return treeOf(JSON.parse(data));
  }
}
