import java.util.*;

// Backtracking: extends a subset only with later numbers. O(n 2^n) time, O(n) extra space.
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int start, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int at = start; at < nums.length; at++) {
            chosen.add(nums[at]);
            extend(nums, at + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
