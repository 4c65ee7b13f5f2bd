import java.util.*;

// Backtracking that builds each combination in rising order, so only once.
// Exponential time; O(target) extra space.
class Solution {
    private final List<Integer> chosen = new ArrayList<>();

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, found);
        return found;
    }

    private void extend(int[] rising, int start, int remaining, List<List<Integer>> found) {
        if (remaining == 0) found.add(new ArrayList<>(chosen));
        for (int at = start; at < rising.length && rising[at] <= remaining; at++) {
            chosen.add(rising[at]);
            extend(rising, at, remaining - rising[at], found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
