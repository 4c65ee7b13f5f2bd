import java.util.HashMap;
import java.util.Map;

// A stored point in the same column fixes one side, and so two possible squares, whose other
// corners are looked up. add takes O(1) time, and count O(c) for c different points in the column.
class DetectSquares {
    /** For each x, the number of copies at each y. */
    private final Map<Integer, Map<Integer, Integer>> columns = new HashMap<>();

    public void add(int[] point) {
        columns.computeIfAbsent(point[0], x -> new HashMap<>()).merge(point[1], 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1];
        int squares = 0;
        for (int otherY : columns.getOrDefault(x, Map.of()).keySet()) {
            int side = Math.abs(otherY - y);
            if (side == 0) continue;
            for (int otherX : new int[] {x - side, x + side}) {
                squares += copiesAt(x, otherY) * copiesAt(otherX, y) * copiesAt(otherX, otherY);
            }
        }
        return squares;
    }

    private int copiesAt(int x, int y) {
        return columns.getOrDefault(x, Map.of()).getOrDefault(y, 0);
    }
}
