# The tools on hire during a job depend on which jobs are done, not on their order. So find the
# least cost of each set of jobs done first. O(2^n n) time and O(2^n) space.
class Solution:
    def leastHire(self, days: list[int], needs: list[str]) -> int:
        tools = [sum(1 << ord(letter) - ord("a") for letter in letters) for letters in needs]
        tools_of = [0]
        for own in tools:
            tools_of += [others | own for others in tools_of]
        size_of = [0]
        while len(size_of) <= tools_of[-1]:
            size_of += [size + 1 for size in size_of]
        jobs = [(1 << job, days[job], own) for job, own in enumerate(tools)]
        everything = len(tools_of) - 1
        # The least cost of doing each set of jobs last, by the choice of its first job.
        least = [0]
        for left in range(1, everything + 1):
            kept = tools_of[left] & tools_of[everything ^ left]
            least.append(min([
                length * size_of[kept | own] + least[left ^ bit]
                for bit, length, own in jobs
                if left & bit
            ]))
        return least[everything]
