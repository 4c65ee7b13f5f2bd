import java.util.PriorityQueue;

// A min-heap holds the k largest numbers so far. O(n log k) time, O(k) space.
class Solution {
    public int findKthLargest(int[] nums, int k) {
        PriorityQueue<Integer> largest = new PriorityQueue<>();
        for (int number : nums) {
            largest.add(number);
            if (largest.size() > k) largest.remove();
        }
        return largest.peek();
    }
}
