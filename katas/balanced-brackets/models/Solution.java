import java.util.ArrayDeque;
import java.util.Deque;

// A stack holds the closing brackets that are still owed. O(n) time and space.
class Solution {
    public boolean isValid(String s) {
        Deque<Character> owed = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (bracket == '(') owed.push(')');
            else if (bracket == '[') owed.push(']');
            else if (bracket == '{') owed.push('}');
            else if (owed.isEmpty() || owed.pop() != bracket) return false;
        }
        return owed.isEmpty();
    }
}
