import type { CustomaryTypes } from "./supplied_types.ts";

export const CUSTOMARY_TYPES: CustomaryTypes = {
  linked: `class ListNode {
    int val;
    ListNode next;
    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}`,
  tree: `class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode() {}
    TreeNode(int val) { this.val = val; }
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}`,
  graph: `class Node {
    int val;
    List<Node> neighbors = new ArrayList<>();
    Node() {}
    Node(int val) { this.val = val; }
    Node(int val, List<Node> neighbors) { this.val = val; this.neighbors = neighbors; }
}`,
  random: `class Node {
    int val;
    Node next, random;
    Node() {}
    Node(int val) { this.val = val; }
    Node(int val, Node next, Node random) { this.val = val; this.next = next; this.random = random; }
}`,
  Interval: `class Interval {
    int start, end;
    Interval(int start, int end) { this.start = start; this.end = end; }
}`,
  Pair: `class Pair<K, V> {
    private final K key;
    private final V value;
    Pair(K key, V value) { this.key = key; this.value = value; }
    K getKey() { return key; }
    V getValue() { return value; }
    public int hashCode() { return 31 * Objects.hashCode(key) + Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }
    public boolean equals(Object other) {
        return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>) other).key)
            && Objects.equals(value, ((Pair<?, ?>) other).value);
    }
}`,
};
