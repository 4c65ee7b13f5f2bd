import java.util.*;

// Backtracking: tries each letter of the next digit. O(n 4^n) time.
class Solution {
    private static final String[] KEYS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    public List<String> letterCombinations(String digits) {
        List<String> found = new ArrayList<>();
        extend(digits, "", found);
        return found;
    }

    private void extend(String digits, String spelled, List<String> found) {
        if (spelled.length() == digits.length()) {
            found.add(spelled);
            return;
        }
        for (char letter : KEYS[digits.charAt(spelled.length()) - '0'].toCharArray()) {
            extend(digits, spelled + letter, found);
        }
    }
}
