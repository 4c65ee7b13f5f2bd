import java.util.HashSet;
import java.util.Set;

// A set holds the numbers seen so far. O(n) time and space.
class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int number : nums) {
            if (!seen.add(number)) return true;
        }
        return false;
    }
}
