import java.util.HashSet;
import java.util.List;
import java.util.Set;

// A prefix splits if it is a shorter prefix that splits, plus one word. For n letters and words of
// up to L letters: O(n · L²) time and O(n) space, besides the set of words.
class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int longest = 0;
        for (String word : words) longest = Math.max(longest, word.length());
        boolean[] splits = new boolean[s.length() + 1];
        splits[0] = true;
        for (int end = 1; end <= s.length(); end++) {
            for (int start = Math.max(0, end - longest); start < end; start++) {
                if (splits[start] && words.contains(s.substring(start, end))) splits[end] = true;
            }
        }
        return splits[s.length()];
    }
}
