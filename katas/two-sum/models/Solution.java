import java.util.HashMap;
import java.util.Map;

// Remember where each number stood, and look up each new number's partner. O(n) time and space.
class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Long, Integer> positionOf = new HashMap<>();
        for (int position = 0; position < nums.length; position++) {
            long number = nums[position]; // In the bonus tier, target - number can pass 32 bits.
            Integer partner = positionOf.get(target - number);
            if (partner != null) return new int[] {partner, position};
            positionOf.put(number, position);
        }
        return new int[0];
    }
}
