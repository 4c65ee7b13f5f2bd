import java.util.ArrayList;
import java.util.List;

// Kahn's algorithm: take any course that waits for nothing, and tell those that waited for it.
// Courses on a cycle are never freed. O(courses + pairs) time and space.
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> followers = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) followers.add(new ArrayList<>());
        int[] waitingFor = new int[numCourses];
        for (int[] pair : prerequisites) {
            followers.get(pair[1]).add(pair[0]);
            waitingFor[pair[0]]++;
        }
        // The order is also the queue: the courses from `taken` to `freed` wait their turn.
        int[] order = new int[numCourses];
        int freed = 0;
        for (int course = 0; course < numCourses; course++) {
            if (waitingFor[course] == 0) order[freed++] = course;
        }
        for (int taken = 0; taken < freed; taken++) {
            for (int follower : followers.get(order[taken])) {
                if (--waitingFor[follower] == 0) order[freed++] = follower;
            }
        }
        return freed == numCourses ? order : new int[0];
    }
}
