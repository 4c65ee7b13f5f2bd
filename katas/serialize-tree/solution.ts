// Preorder, with a mark for each missing child, can be read back in the order in which it was
// written. O(n) time and space.
import { TreeNode } from "@judge";

const GAP = "#";

export class Codec {
  serialize(root: TreeNode | null): string {
    const words: string[] = [];
    function write(node: TreeNode | null): void {
      words.push(node === null ? GAP : String(node.val));
      if (node === null) return;
      write(node.left);
      write(node.right);
    }
    write(root);
    return words.join(",");
  }

  deserialize(data: string): TreeNode | null {
    const words = data.split(",").values();
    function read(): TreeNode | null {
      const word = words.next().value ?? GAP;
      return word === GAP ? null : new TreeNode(Number(word), read(), read());
    }
    return read();
  }
}
