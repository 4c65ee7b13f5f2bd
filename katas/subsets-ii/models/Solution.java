import java.util.*;

// Backtracking over the sorted numbers, trying each value once at each step.
// O(n) time for each subset, O(n) extra space.
class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] rising, int start, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int at = start; at < rising.length; at++) {
            if (at > start && rising[at] == rising[at - 1]) continue;
            chosen.add(rising[at]);
            extend(rising, at + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
