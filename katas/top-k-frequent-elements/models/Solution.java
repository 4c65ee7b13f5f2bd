import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

// A count is at most n, so the values can be put in one bucket for each count, and read from the
// highest bucket down. O(n) time and space.
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) counts.merge(number, 1, Integer::sum);
        List<List<Integer>> withCount = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) withCount.add(new ArrayList<>());
        counts.forEach((number, count) -> withCount.get(count).add(number));
        Collections.reverse(withCount);
        return withCount.stream().flatMap(List::stream).limit(k)
                .mapToInt(Integer::intValue).toArray();
    }
}
