import java.util.ArrayList;
import java.util.List;

// Extends a prefix only in ways that can still end balanced. O(n) time for each string returned.
class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> balanced = new ArrayList<>();
        extend(new char[2 * n], 0, 0, balanced);
        return balanced;
    }

    private void extend(char[] text, int opened, int closed, List<String> balanced) {
        int pairs = text.length / 2;
        if (closed == pairs) balanced.add(new String(text));
        if (opened < pairs) {
            text[opened + closed] = '(';
            extend(text, opened + 1, closed, balanced);
        }
        if (closed < opened) {
            text[opened + closed] = ')';
            extend(text, opened, closed + 1, balanced);
        }
    }
}
