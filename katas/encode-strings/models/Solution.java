import java.util.ArrayList;
import java.util.List;

// Each string follows its length and a mark, so the reader jumps over it without looking inside.
// O(n) time and space, for n characters in all.
class Codec {
    public String encode(List<String> strs) {
        StringBuilder packed = new StringBuilder();
        for (String text : strs) packed.append(text.length()).append('#').append(text);
        return packed.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int at = 0;
        while (at < s.length()) {
            int mark = s.indexOf('#', at);
            int end = mark + 1 + Integer.parseInt(s.substring(at, mark));
            strs.add(s.substring(mark + 1, end));
            at = end;
        }
        return strs;
    }
}
