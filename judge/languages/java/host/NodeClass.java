package judge;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** Where a class keeps a node's value and links. The class may be the attempt's own. */
final class NodeClass {
    final Field value;
    final Field[] links;

    private NodeClass(Field value, Field[] links) {
        this.value = value;
        this.links = links;
    }

    static String[] linksOf(String kind) {
        if (kind.equals("linked")) return new String[] {"next"};
        if (kind.equals("tree")) return new String[] {"left", "right"};
        return kind.equals("random") ? new String[] {"next", "random"} : new String[] {"neighbors"};
    }

    /** Null if the class is no node of that kind. */
    static NodeClass of(Class<?> type, String kind) {
        String[] names = linksOf(kind);
        Field[] links = new Field[names.length];
        for (int i = 0; i < links.length; i++) {
            if ((links[i] = field(type, names[i])) == null) return null;
        }
        for (String name : new String[] {"val", "value", "data", "key"}) {
            Field value = field(type, name);
            if (value != null) return new NodeClass(value, links);
        }
        return null;
    }

    private static Field field(Class<?> type, String name) {
        for (; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getName().equals(name) || Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                return field;
            }
        }
        return null;
    }
}
