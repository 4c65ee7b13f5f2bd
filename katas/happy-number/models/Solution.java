// The numbers must end in a cycle, and 1 is a cycle of its own. A fast runner catches a slow one
// there. O(log n) time, O(1) space.
class Solution {
    public boolean isHappy(int n) {
        int slow = n, fast = squaredDigits(n);
        while (slow != fast) {
            slow = squaredDigits(slow);
            fast = squaredDigits(squaredDigits(fast));
        }
        return slow == 1;
    }

    private int squaredDigits(int number) {
        int sum = 0;
        for (int rest = number; rest > 0; rest /= 10) sum += (rest % 10) * (rest % 10);
        return sum;
    }
}
