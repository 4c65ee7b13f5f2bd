package judge;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Writes each reply down as it comes, by the type that it has. */
final class Replies {
    private final String kind;
    private final Wire replies = new Wire(), values = new Wire(), targets = new Wire();
    /** Those that have a number and are not written yet. */
    private final Queue<Object> waiting = new ArrayDeque<>();
    /** The input's nodes, where the replies must share none of them. */
    private final Object[] originals;
    /** The nodes of the newest reply, since a later one sees a node as it is then. */
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    /** The lists that are being written, outermost first. */
    private final List<Object> open = new ArrayList<>();
    private int count, nodeCount;
    /** Whether the nodes' values are of the type int, and so need no tags. */
    private boolean isPacked;
    private Class<?> lastClass;
    private NodeClass lastFields;

    Replies(String kind, Object[] originals) {
        this.kind = kind;
        this.originals = originals;
    }

    void add(Object reply) throws ReflectiveOperationException {
        count++;
        if (!numbers.isEmpty()) numbers.clear();
        if (kind.equals("linked") && originals.length == 0 && addChain(reply)) return;
        write(reply, replies);
        for (Object node; (node = waiting.poll()) != null;) {
            NodeClass fields = fieldsOf(node);
            writeValue(node, fields.value);
            for (Field link : fields.links) {
                Object target = link.get(node);
                if (kind.equals("graph")) {
                    List<?> neighbors = target == null ? new ArrayList<>() : itemsOf(target);
                    targets.int32(neighbors.size());
                    for (Object neighbor : neighbors) targets.int32(numberOf(neighbor));
                } else {
                    targets.int32(numberOf(target));
                }
            }
        }
    }

    /** A linked list that ends needs no table of the nodes seen, which would take most of the time. */
    private boolean addChain(Object head) throws ReflectiveOperationException {
        NodeClass fields = head == null ? null : fieldsOf(head);
        if (fields == null) return false;
        Field next = fields.links[0];
        if (next.getType() != next.getDeclaringClass() || next.getType() != fields.value.getDeclaringClass()) {
            return false;
        }
        // Brent's test for a circle: it leads back to the node that was marked at the last power of two.
        Object marked = null;
        int length = 0;
        for (Object node = head; node != null; node = next.get(node)) {
            if (node == marked) return false;
            if ((++length & length - 1) == 0) marked = node;
        }
        replies.counted('@', nodeCount);
        for (Object node = head; node != null; node = next.get(node)) {
            writeValue(node, fields.value);
            nodeCount++;
            targets.int32(--length > 0 ? nodeCount : -1);
        }
        return true;
    }

    private void writeValue(Object node, Field value) throws ReflectiveOperationException {
        if (values.size == 0) isPacked = value.getType() == int.class;
        if (isPacked) values.int32(value.getInt(node));
        else write(value.get(node), values);
    }

    void writeTo(OutputStream record) throws IOException {
        int reused = 0;
        for (Object node : originals) if (numbers.containsKey(node)) reused++;
        Wire whole = new Wire();
        whole.counted('[', 3);
        whole.counted(isPacked ? 'I' : '[', nodeCount);
        whole.append(values);
        whole.counted('I', targets.size / 4);
        whole.append(targets);
        whole.int64('i', reused);
        whole.counted('[', count);
        record.write(whole.bytes, 0, whole.size);
        record.write(replies.bytes, 0, replies.size);
    }

    private void write(Object value, Wire wire) throws ReflectiveOperationException {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            wire.int64('i', ((Number) value).longValue());
        } else if (value == null) wire.text('n', "null");
        else if (value instanceof Boolean) wire.tag((Boolean) value ? 't' : 'f');
        else if (value instanceof Double) wire.int64('d', Double.doubleToLongBits((Double) value));
        else if (value instanceof Float) write(Double.valueOf(value.toString()), wire);
        else if (value instanceof Number) wire.text('r', value.toString());
        else if (value instanceof CharSequence || value instanceof Character) wire.text('s', value.toString());
        else if (value instanceof char[]) wire.text('C', new String((char[]) value));
        else if (value instanceof int[]) {
            wire.counted('I', ((int[]) value).length);
            for (int item : (int[]) value) wire.int32(item);
        } else if (fieldsOf(value) != null) wire.counted('@', numberOf(value));
        else if (value instanceof Iterable || value.getClass().isArray()) writeList(value, wire);
        else if (value instanceof Map) wire.text('o', value.toString());
        // The attempt's own toString may follow links that run in a circle.
        else wire.text('o', "an object of the class " + value.getClass().getSimpleName());
    }

    private void writeList(Object list, Wire wire) throws ReflectiveOperationException {
        for (int i = 0; i < open.size(); i++) {
            if (open.get(i) != list) continue;
            wire.text('o', "a list that contains itself");
            return;
        }
        open.add(list);
        List<?> items = itemsOf(list);
        wire.counted('[', items.size());
        for (Object item : items) write(item, wire);
        open.remove(open.size() - 1);
    }

    private static List<?> itemsOf(Object list) {
        if (list instanceof List) return (List<?>) list;
        List<Object> items = new ArrayList<>();
        if (list instanceof Iterable) for (Object item : (Iterable<?>) list) items.add(item);
        else for (int i = 0; i < Array.getLength(list); i++) items.add(Array.get(list, i));
        return items;
    }

    private NodeClass fieldsOf(Object value) {
        if (value.getClass() != lastClass) {
            lastClass = value.getClass();
            lastFields = kind.equals("-") ? null : NodeClass.of(lastClass, kind);
        }
        return lastFields;
    }

    private int numberOf(Object node) {
        if (node == null || fieldsOf(node) == null) return -1;
        Integer known = numbers.get(node);
        if (known != null) return known;
        numbers.put(node, nodeCount);
        waiting.add(node);
        return nodeCount++;
    }
}
