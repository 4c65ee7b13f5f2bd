# A dictionary finds a key's entry, and a doubly linked ring keeps the entries in order of use.
# O(1) time a call, O(capacity) space. collections.OrderedDict is this pairing ready-made.
class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key = key
        self.value = value
        self.older = self.newer = self

    def unlink(self) -> None:
        self.older.newer = self.newer
        self.newer.older = self.older


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries = {}
        # Closes the ring between the newest entry and the oldest, so that no link is ever None.
        self.clasp = Entry(-1, -1)

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.make_newest(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        entry = self.entries.get(key) or Entry(key, value)
        entry.value = value
        self.entries[key] = entry
        self.make_newest(entry)
        if len(self.entries) > self.capacity:
            oldest = self.clasp.newer
            oldest.unlink()
            del self.entries[oldest.key]

    def make_newest(self, entry: Entry) -> None:
        entry.unlink()
        entry.older, entry.newer = self.clasp.older, self.clasp
        entry.older.newer = self.clasp.older = entry
