import java.util.*;

// Kahn's algorithm: takes each course once nothing is missing for it. O(V + E) time and space.
class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        int[] missing = new int[numCourses];
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        for (int[] pair : prerequisites) {
            missing[pair[0]]++;
            unlocks.get(pair[1]).add(pair[0]);
        }
        Queue<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) ready.add(course);
        }
        int taken = 0;
        while (!ready.isEmpty()) {
            taken++;
            for (int later : unlocks.get(ready.remove())) {
                if (--missing[later] == 0) ready.add(later);
            }
        }
        return taken == numCourses;
    }
}
