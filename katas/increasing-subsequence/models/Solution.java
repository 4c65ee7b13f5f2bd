import java.util.Arrays;

// Keeps the lowest number that ends an increasing subsequence of each length, and updates that
// sorted list by binary search. O(n log n) time, O(n) space.
class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] lowestEnds = new int[nums.length];
        int longest = 0;
        for (int value : nums) {
            int found = Arrays.binarySearch(lowestEnds, 0, longest, value);
            // For a missing value, binarySearch returns -(its place) - 1.
            int place = found >= 0 ? found : -found - 1;
            lowestEnds[place] = value;
            if (place == longest) longest++;
        }
        return longest;
    }
}
