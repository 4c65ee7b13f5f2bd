import java.util.Arrays;
import java.util.Comparator;

// From the front backwards, a car leads a new fleet if it would arrive after the fleet ahead.
// O(n log n) time and O(n) space.
class Solution {
    public int carFleet(int target, int[] position, int[] speed) {
        Integer[] frontToBack = new Integer[position.length];
        Arrays.setAll(frontToBack, car -> car);
        Arrays.sort(frontToBack, Comparator.comparingInt(car -> target - position[car]));
        int fleets = 0;
        double fleetArrival = 0;
        for (int car : frontToBack) {
            double arrival = (double) (target - position[car]) / speed[car];
            if (arrival > fleetArrival) {
                fleets++;
                fleetArrival = arrival;
            }
        }
        return fleets;
    }
}
