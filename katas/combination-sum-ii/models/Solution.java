import java.util.*;

// Backtracking over the sorted candidates, trying each value once at each step.
// Exponential time; O(n) extra space.
class Solution {
    private final List<Integer> chosen = new ArrayList<>();

    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, found);
        return found;
    }

    private void extend(int[] rising, int start, int remaining, List<List<Integer>> found) {
        if (remaining == 0) found.add(new ArrayList<>(chosen));
        for (int at = start; at < rising.length && rising[at] <= remaining; at++) {
            if (at > start && rising[at] == rising[at - 1]) continue;
            chosen.add(rising[at]);
            extend(rising, at + 1, remaining - rising[at], found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
