import java.util.ArrayList;
import java.util.List;

// A piece must reach the last occurrence of every letter in it, and is cut as soon as it does.
// O(n) time, and O(1) space for the 26 letters.
class Solution {
    public List<Integer> partitionLabels(String s) {
        int[] lastAt = new int[26];
        for (int at = 0; at < s.length(); at++) lastAt[s.charAt(at) - 'a'] = at;
        List<Integer> lengths = new ArrayList<>();
        int start = 0, end = 0;
        for (int at = 0; at < s.length(); at++) {
            end = Math.max(end, lastAt[s.charAt(at) - 'a']);
            if (at == end) {
                lengths.add(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
}
