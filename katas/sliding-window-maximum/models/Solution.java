import java.util.ArrayDeque;
import java.util.Deque;

// A deque holds the positions in the window that no later number matches, so its front is the
// maximum.
// O(n) time and space.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        int[] maxima = new int[nums.length - k + 1];
        Deque<Integer> candidates = new ArrayDeque<>();
        for (int end = 0; end < nums.length; end++) {
            while (!candidates.isEmpty() && nums[candidates.getLast()] <= nums[end]) {
                candidates.removeLast();
            }
            candidates.addLast(end);
            if (candidates.getFirst() <= end - k) candidates.removeFirst();
            if (end >= k - 1) maxima[end - k + 1] = nums[candidates.getFirst()];
        }
        return maxima;
    }
}
