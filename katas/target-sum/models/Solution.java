import java.util.HashMap;
import java.util.Map;

// After each number, counts the choices of signs that lead to each sum.
// O(n · S) time and O(S) space, where S is the sum of the numbers.
class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        Map<Integer, Integer> ways = Map.of(0, 1);
        for (int number : nums) {
            Map<Integer, Integer> next = new HashMap<>();
            ways.forEach((sum, count) -> {
                next.merge(sum + number, count, Integer::sum);
                next.merge(sum - number, count, Integer::sum);
            });
            ways = next;
        }
        return ways.getOrDefault(target, 0);
    }
}
