import java.util.*;

// Backtracking: tries each palindrome as the next piece. O(n 2^n) time, O(n) extra space.
class Solution {
    public List<List<String>> partition(String s) {
        List<List<String>> found = new ArrayList<>();
        cutFrom(s, 0, new ArrayList<>(), found);
        return found;
    }

    private void cutFrom(String s, int start, List<String> pieces, List<List<String>> found) {
        if (start == s.length()) found.add(new ArrayList<>(pieces));
        for (int end = start + 1; end <= s.length(); end++) {
            String piece = s.substring(start, end);
            if (!isPalindrome(piece)) continue;
            pieces.add(piece);
            cutFrom(s, end, pieces, found);
            pieces.remove(pieces.size() - 1);
        }
    }

    private boolean isPalindrome(String text) {
        for (int left = 0, right = text.length() - 1; left < right; left++, right--) {
            if (text.charAt(left) != text.charAt(right)) return false;
        }
        return true;
    }
}
