import java.util.PriorityQueue;

// A min-heap holds the k largest numbers, so its top is the answer.
// O(log k) time for each number, O(k) space.
class KthLargest {
    private final int k;
    private final PriorityQueue<Integer> largest = new PriorityQueue<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int val : nums) add(val);
    }

    public int add(int val) {
        largest.add(val);
        if (largest.size() > k) largest.remove();
        return largest.peek();
    }
}
