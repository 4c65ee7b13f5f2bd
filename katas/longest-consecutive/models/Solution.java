import java.util.HashSet;
import java.util.Set;

// Puts the values in a set, and walks each run once, from the value that has none just below it.
// O(n) time and space.
class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = new HashSet<>();
        for (int number : nums) values.add(number);
        int longest = 0;
        for (int start : values) {
            if (values.contains(start - 1)) continue;
            int end = start;
            while (values.contains(end)) end++;
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
