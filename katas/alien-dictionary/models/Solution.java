import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

// Each pair of neighbouring words orders one pair of letters. Kahn's algorithm then takes each
// letter once all those before it are taken. O(c) time for c characters, O(1) space for 26 letters.
class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Set<Character>> mustFollow = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) mustFollow.putIfAbsent(letter, new HashSet<>());
        }
        for (int at = 1; at < words.length; at++) {
            char[] first = words[at - 1].toCharArray(), second = words[at].toCharArray();
            int place = Arrays.mismatch(first, second);
            if (place == -1 || place == first.length) continue;
            if (place == second.length) return "";
            mustFollow.get(second[place]).add(first[place]);
        }
        StringBuilder alphabet = new StringBuilder();
        mustFollow.forEach((letter, earlier) -> {
            if (earlier.isEmpty()) alphabet.append(letter);
        });
        for (int at = 0; at < alphabet.length(); at++) {
            char taken = alphabet.charAt(at);
            mustFollow.forEach((letter, earlier) -> {
                if (earlier.remove(taken) && earlier.isEmpty()) alphabet.append(letter);
            });
        }
        return alphabet.length() == mustFollow.size() ? alphabet.toString() : "";
    }
}
