import java.util.TreeMap;

// The lowest card that is left can only begin a run, so that run is forced.
// O(n log n) time, O(n) space.
class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        TreeMap<Integer, Integer> unused = new TreeMap<>();
        for (int card : hand) unused.merge(card, 1, Integer::sum);
        while (!unused.isEmpty()) {
            int first = unused.firstKey();
            for (int card = first; card < first + groupSize; card++) {
                Integer copies = unused.remove(card);
                if (copies == null) return false;
                if (copies > 1) unused.put(card, copies - 1);
            }
        }
        return true;
    }
}
