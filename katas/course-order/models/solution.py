from collections import deque


# Kahn's algorithm: take any course that waits for nothing, and tell those that waited for it.
# Courses on a cycle are never freed. O(courses + pairs) time and space.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        followers = [[] for _ in range(numCourses)]
        waiting_for = [0] * numCourses
        for later, earlier in prerequisites:
            followers[earlier].append(later)
            waiting_for[later] += 1
        ready = deque(course for course in range(numCourses) if waiting_for[course] == 0)
        order = []
        while ready:
            course = ready.popleft()
            order.append(course)
            for follower in followers[course]:
                waiting_for[follower] -= 1
                if waiting_for[follower] == 0:
                    ready.append(follower)
        return order if len(order) == numCourses else []
