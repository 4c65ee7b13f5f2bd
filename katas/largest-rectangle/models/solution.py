# A stack holds the rectangles that can still grow, lowest at the bottom. O(n) time and space.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        growing = []  # (start, height)
        largest = 0
        # A bar of height 0 after the last one ends all the rectangles that are left.
        for position, height in enumerate(heights + [0]):
            start = position
            while growing and growing[-1][1] >= height:
                start, ended_height = growing.pop()
                largest = max(largest, (position - start) * ended_height)
            growing.append((start, height))
        return largest
