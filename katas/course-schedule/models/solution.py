# Kahn's algorithm: takes each course once nothing is missing for it. O(V + E) time and space.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        missing = [0] * numCourses
        unlocks = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            missing[course] += 1
            unlocks[needed].append(course)
        ready = [course for course in range(numCourses) if missing[course] == 0]
        taken = 0
        while ready:
            taken += 1
            for later in unlocks[ready.pop()]:
                missing[later] -= 1
                if missing[later] == 0:
                    ready.append(later)
        return taken == numCourses
