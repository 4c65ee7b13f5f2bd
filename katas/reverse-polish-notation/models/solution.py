import operator


# A stack holds the operands, and each operator replaces the top two. O(n) time and space.
class Solution:
    OPERATIONS = {
        "+": operator.add,
        "-": operator.sub,
        "*": operator.mul,
        "/": lambda left, right: int(left / right),  # // would round down, not toward zero
    }

    def evalRPN(self, tokens: list[str]) -> int:
        operands = []
        for token in tokens:
            if token in self.OPERATIONS:
                right = operands.pop()
                left = operands.pop()
                operands.append(self.OPERATIONS[token](left, right))
            else:
                operands.append(int(token))
        return operands[0]
