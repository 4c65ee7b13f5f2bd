import java.util.HashMap;
import java.util.Map;

// A hash map finds a key's entry, and a doubly linked ring keeps the entries in order of use.
// O(1) time a call, O(capacity) space. LinkedHashMap is this pairing ready-made.
class LRUCache {
    private static class Entry {
        final int key;
        int value;
        Entry older = this;
        Entry newer = this;

        Entry(int key) {
            this.key = key;
        }

        void unlink() {
            older.newer = newer;
            newer.older = older;
        }
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    // Closes the ring between the newest entry and the oldest, so that no link is ever null.
    private final Entry clasp = new Entry(-1);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) return -1;
        makeNewest(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        Entry entry = entries.computeIfAbsent(key, Entry::new);
        entry.value = value;
        makeNewest(entry);
        if (entries.size() > capacity) {
            Entry oldest = clasp.newer;
            oldest.unlink();
            entries.remove(oldest.key);
        }
    }

    private void makeNewest(Entry entry) {
        entry.unlink();
        entry.older = clasp.older;
        entry.newer = clasp;
        clasp.older.newer = entry;
        clasp.older = entry;
    }
}
