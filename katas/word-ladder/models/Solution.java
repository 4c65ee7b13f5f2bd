import java.util.*;

// A breadth-first search that finds neighbours through patterns such as "c*t".
// O(n L^2) time and space, for n words of L letters.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> wordsMatching = new HashMap<>();
        for (String word : wordList) {
            for (String pattern : patternsOf(word)) {
                wordsMatching.computeIfAbsent(pattern, key -> new ArrayList<>()).add(word);
            }
        }
        Map<String, Integer> lengths = new HashMap<>(Map.of(beginWord, 1));
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        while (!queue.isEmpty()) {
            String word = queue.remove();
            for (String pattern : patternsOf(word)) {
                for (String neighbor : wordsMatching.getOrDefault(pattern, List.of())) {
                    if (lengths.containsKey(neighbor)) continue;
                    lengths.put(neighbor, lengths.get(word) + 1);
                    if (neighbor.equals(endWord)) return lengths.get(neighbor);
                    queue.add(neighbor);
                }
            }
        }
        return 0;
    }

    private String[] patternsOf(String word) {
        String[] patterns = new String[word.length()];
        Arrays.setAll(patterns, at -> word.substring(0, at) + "*" + word.substring(at + 1));
        return patterns;
    }
}
