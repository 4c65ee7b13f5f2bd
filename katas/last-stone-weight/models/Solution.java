import java.util.*;

// A max-heap hands out the two heaviest stones. O(n log n) time, O(n) space.
class Solution {
    public int lastStoneWeight(int[] stones) {
        PriorityQueue<Integer> pile = new PriorityQueue<>(Comparator.reverseOrder());
        for (int stone : stones) pile.add(stone);
        while (pile.size() > 1) {
            int remainder = pile.remove() - pile.remove();
            if (remainder > 0) pile.add(remainder);
        }
        return pile.isEmpty() ? 0 : pile.peek();
    }
}
