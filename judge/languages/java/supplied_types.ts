import { type Contract, type NodeKind, nodeKindsIn } from "../../signature/contract.ts";

export const NODE_CLASSES: Record<NodeKind, string> = {
  linked: "ListNode",
  tree: "TreeNode",
  graph: "Node",
  random: "Node",
};

/** What needs no import: the nodes by their kind, and other types by name. */
const TYPES: Record<string, string> = {
  linked: `public class ListNode {
    public int val;
    public ListNode next;
    public ListNode() {}
    public ListNode(int val) { this.val = val; }
    public ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}`,
  tree: `public class TreeNode {
    public int val;
    public TreeNode left, right;
    public TreeNode() {}
    public TreeNode(int val) { this.val = val; }
    public TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}`,
  graph: `public class Node {
    public int val;
    public List<Node> neighbors = new ArrayList<>();
    public Node() {}
    public Node(int val) { this.val = val; }
    public Node(int val, List<Node> neighbors) { this.val = val; this.neighbors = neighbors; }
}`,
  random: `public class Node {
    public int val;
    public Node next, random;
    public Node() {}
    public Node(int val) { this.val = val; }
    public Node(int val, Node next, Node random) { this.val = val; this.next = next; this.random = random; }
}`,
  Interval: `public class Interval {
    public int start, end;
    public Interval(int start, int end) { this.start = start; this.end = end; }
}`,
  Pair: `public class Pair<K, V> {
    private final K key;
    private final V value;
    public Pair(K key, V value) { this.key = key; this.value = value; }
    public K getKey() { return key; }
    public V getValue() { return value; }
    public int hashCode() { return 31 * Objects.hashCode(key) + Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }
    public boolean equals(Object other) {
        return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>) other).key)
            && Objects.equals(value, ((Pair<?, ?>) other).value);
    }
}`,
};

/** The files of the types that the kata or the `code` calls for, less the user's `own`. */
export function suppliedTypes(
  code: string,
  { contract, own }: { contract: Contract; own: string[] },
): Record<string, string> {
  const kinds: string[] = nodeKindsIn(contract);
  const files = Object.entries(TYPES).flatMap(([key, source]) => {
    const name = NODE_CLASSES[key as NodeKind] ?? key;
    // Only the kata can say which Node is meant.
    const isNamed = name !== "Node" && new RegExp(`\\b${name}\\b`).test(code);
    const isWanted = (kinds.includes(key) || isNamed) && !own.includes(name);
    return isWanted ? [[`./${name}.java`, `import java.util.*;\n${source}`]] : [];
  });
  return Object.fromEntries(files);
}
