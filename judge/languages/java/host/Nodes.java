package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Collection;

/** The input's nodes. A group is made when an argument first shows which class it is to have. */
final class Nodes {
    /** Null where a node is not made yet. */
    final Object[] all;
    private final Arguments input;
    /** For each group, where its bytes begin, and the number of its first node. */
    private final int[] starts, firsts;
    private int group;

    Nodes(Arguments input) throws ReflectiveOperationException {
        this.input = input;
        starts = new int[input.count()];
        firsts = new int[starts.length + 1];
        for (int group = 0; group < starts.length; group++) {
            starts[group] = input.at;
            int parts = input.count();
            boolean isGraph = input.read(String.class).equals("graph");
            firsts[group + 1] = firsts[group] + input.skipNumbers();
            for (int part = 2; part < parts; part++) {
                for (int lists = isGraph ? input.count() : 1; lists > 0; lists--) input.skipNumbers();
            }
        }
        all = new Object[firsts[starts.length]];
    }

    Object get(int number, Class<?> wanted) throws ReflectiveOperationException {
        if (!wanted.isInstance(all[number])) {
            // Groups are nearly always asked for in order.
            if (number < firsts[group]) group = 0;
            while (number >= firsts[group + 1]) group++;
            int resume = input.at;
            input.at = starts[group];
            make(firsts[group], wanted);
            input.at = resume;
        }
        return all[number];
    }

    private void make(int first, Class<?> type) throws ReflectiveOperationException {
        input.count();
        String kind = (String) input.read(String.class);
        NodeClass fields = NodeClass.of(type, kind);
        if (fields == null) {
            String links = String.join(", ", NodeClass.linksOf(kind));
            throw Arguments.misfit(type, "a node, which has the fields val, " + links);
        }
        Constructor<?> constructor = Overloads.shortestConstructor(type);
        Object[] blanks = Overloads.blanksFor(constructor);
        int[] ints = fields.value.getType() == int.class ? (int[]) input.read(int[].class) : null;
        boolean isPacked = input.isPacked();
        int count = ints != null ? ints.length : input.count();
        for (int i = first; i < first + count; i++) {
            all[i] = constructor.newInstance(blanks);
            if (ints != null) fields.value.setInt(all[i], ints[i - first]);
            else fields.value.set(all[i], input.item(fields.value.getType(), isPacked));
        }
        for (Field link : fields.links) {
            if (kind.equals("graph")) {
                input.count();
                for (int i = 0; i < count; i++) {
                    Collection<Object> neighbors = Arguments.emptyCollection(link.getType(), 0);
                    for (int target : (int[]) input.read(int[].class)) neighbors.add(all[target]);
                    link.set(all[first + i], neighbors);
                }
            } else {
                int[] targets = (int[]) input.read(int[].class);
                for (int i = 0; i < count; i++) link.set(all[first + i], targets[i] < 0 ? null : all[targets[i]]);
            }
        }
    }
}
