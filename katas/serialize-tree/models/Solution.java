import java.util.Arrays;
import java.util.Iterator;
import java.util.StringJoiner;

// Preorder, with a mark for each missing child, can be read back in the order in which it was
// written. O(n) time and space.
class Codec {
    private static final String GAP = "#";

    public String serialize(TreeNode root) {
        StringJoiner words = new StringJoiner(",");
        write(root, words);
        return words.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(",")).iterator());
    }

    private void write(TreeNode node, StringJoiner words) {
        if (node == null) {
            words.add(GAP);
            return;
        }
        words.add(Integer.toString(node.val));
        write(node.left, words);
        write(node.right, words);
    }

    private TreeNode read(Iterator<String> words) {
        String word = words.next();
        if (word.equals(GAP)) return null;
        TreeNode node = new TreeNode(Integer.parseInt(word));
        node.left = read(words);
        node.right = read(words);
        return node;
    }
}
