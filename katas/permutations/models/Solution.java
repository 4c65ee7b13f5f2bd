import java.util.*;

// Backtracking: fills each place with each number not yet used. O(n n!) time, O(n) extra space.
class Solution {
    private final List<Integer> arranged = new ArrayList<>();

    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, new boolean[nums.length], found);
        return found;
    }

    private void extend(int[] nums, boolean[] isUsed, List<List<Integer>> found) {
        if (arranged.size() == nums.length) found.add(new ArrayList<>(arranged));
        for (int at = 0; at < nums.length; at++) {
            if (isUsed[at]) continue;
            isUsed[at] = true;
            arranged.add(nums[at]);
            extend(nums, isUsed, found);
            arranged.remove(arranged.size() - 1);
            isUsed[at] = false;
        }
    }
}
