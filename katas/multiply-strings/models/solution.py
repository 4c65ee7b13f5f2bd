# Long multiplication into one array: digits i and j, counted from the left, meet in place
# i + j + 1 of the product. O(m · n) time, O(m + n) space.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        product = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            for j in reversed(range(len(num2))):
                total = product[i + j + 1] + int(num1[i]) * int(num2[j])
                product[i + j + 1] = total % 10
                product[i + j] += total // 10
        return "".join(map(str, product)).lstrip("0") or "0"
