import java.util.ArrayDeque;
import java.util.Deque;

// Beside each value stands the minimum of the stack up to it. O(1) time a call, O(n) space.
class MinStack {
    private final Deque<Integer> values = new ArrayDeque<>();
    private final Deque<Integer> minima = new ArrayDeque<>();

    public void push(int val) {
        values.push(val);
        minima.push(minima.isEmpty() ? val : Math.min(val, minima.peek()));
    }

    public void pop() {
        values.pop();
        minima.pop();
    }

    public int top() {
        return values.peek();
    }

    public int getMin() {
        return minima.peek();
    }
}
