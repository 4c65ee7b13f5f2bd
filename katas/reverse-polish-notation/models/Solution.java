import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.IntBinaryOperator;

// A stack holds the operands, and each operator replaces the top two. O(n) time and space.
class Solution {
    private static final Map<String, IntBinaryOperator> OPERATIONS = Map.of(
        "+", (left, right) -> left + right,
        "-", (left, right) -> left - right,
        "*", (left, right) -> left * right,
        "/", (left, right) -> left / right);

    public int evalRPN(String[] tokens) {
        Deque<Integer> operands = new ArrayDeque<>();
        for (String token : tokens) {
            IntBinaryOperator operation = OPERATIONS.get(token);
            if (operation != null) {
                int right = operands.pop();
                int left = operands.pop();
                operands.push(operation.applyAsInt(left, right));
            } else {
                operands.push(Integer.parseInt(token));
            }
        }
        return operands.pop();
    }
}
