package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;

/** Reads the judge's values, each straight into the type that the attempt wrote. */
final class Arguments {
    final Nodes nodes;
    int at;
    private final byte[] bytes;

    Arguments(byte[] bytes) throws ReflectiveOperationException {
        this.bytes = bytes;
        nodes = new Nodes(this);
    }

    /** Reads the tag and the length of a list, and leaves its items. */
    int count() {
        at++;
        return int32();
    }

    /** Whether the next value is a list of integers, which have no tags of their own. */
    boolean isPacked() {
        return bytes[at] == 'I';
    }

    boolean skipNothing() throws ReflectiveOperationException {
        if (bytes[at] != 'n') return false;
        read(Object.class);
        return true;
    }

    /** Returns how many there were. */
    int skipNumbers() throws ReflectiveOperationException {
        boolean isPacked = isPacked();
        int count = count();
        if (isPacked) at += 4 * count;
        else for (int i = 0; i < count; i++) read(Object.class);
        return count;
    }

    Object item(Type type, boolean isPacked) throws ReflectiveOperationException {
        return isPacked ? integer(int32(), classOf(type)) : read(type);
    }

    Object read(Type type) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        byte tag = bytes[at++];
        if (tag == 't' || tag == 'f') {
            return wanted == boolean.class ? (Object) (tag == 't') : checked(tag == 't', wanted, "true or false");
        }
        if (tag == 'i' || tag == 'd') {
            long bits = (int32() & 0xffffffffL) | (long) int32() << 32;
            return tag == 'i' ? integer(bits, wanted) : real(Double.longBitsToDouble(bits), wanted);
        }
        int count = int32();
        if (tag == '@') return nodes.get(count, wanted);
        if (tag == 'I' && wanted == int[].class) {
            int[] ints = new int[count];
            ByteBuffer.wrap(bytes, at, 4 * count).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ints);
            at += 4 * count;
            return ints;
        }
        if (tag == 'I' && wanted == long[].class) {
            long[] longs = new long[count];
            for (int i = 0; i < count; i++) longs[i] = int32();
            return longs;
        }
        if (tag == '[' && count == 0 && wanted == String.class) return "";
        if (tag == 'I' || tag == '[') {
            Type[] types = itemTypes(type, count);
            Object[] list = new Object[count];
            for (int i = 0; i < count; i++) list[i] = item(types[i % types.length], tag == 'I');
            return listAs(wanted, list);
        }
        String text = new String(bytes, at, count, StandardCharsets.UTF_8);
        at += count;
        if (tag == 'n') return null;
        if (tag != 'r') return text(text, type);
        return wanted == BigInteger.class ? new BigInteger(text) : integer(new BigInteger(text).longValue(), wanted);
    }

    private int int32() {
        at += 4;
        return bytes[at - 4] & 255 | (bytes[at - 3] & 255) << 8 | (bytes[at - 2] & 255) << 16 | bytes[at - 1] << 24;
    }

    static Object integer(long value, Class<?> wanted) {
        if (wanted == int.class || wanted == Integer.class) return (int) value;
        if (wanted == long.class || wanted == Long.class) return value;
        if (wanted == double.class || wanted == Double.class) return (double) value;
        if (wanted == float.class || wanted == Float.class) return (float) value;
        if (wanted == short.class || wanted == Short.class) return (short) value;
        if (wanted == byte.class || wanted == Byte.class) return (byte) value;
        if (wanted == BigInteger.class) return BigInteger.valueOf(value);
        return checked(value == (int) value ? (Object) (int) value : (Object) value, wanted, "an integer");
    }

    private static Object real(double value, Class<?> wanted) {
        if (wanted == float.class || wanted == Float.class) return (float) value;
        return wanted == double.class ? (Object) value : checked(value, wanted, "a real number");
    }

    private static Object text(String text, Type type) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        if (wanted.isInstance(text)) return text;
        if (wanted == char[].class) return text.toCharArray();
        if (wanted == StringBuilder.class) return new StringBuilder(text);
        if (text.length() == 1 && (wanted == char.class || wanted == Character.class)) return text.charAt(0);
        if (!isList(wanted)) throw misfit(wanted, "text");
        Type item = itemTypes(type, text.length())[0];
        Object[] letters = new Object[text.length()];
        for (int i = 0; i < letters.length; i++) letters[i] = text(text.substring(i, i + 1), item);
        return listAs(wanted, letters);
    }

    private static boolean isList(Class<?> type) {
        return type.isArray() || type == Object.class || Iterable.class.isAssignableFrom(type);
    }

    /** One type for all the items, or one for each where they are a constructor's arguments. */
    private static Type[] itemTypes(Type type, int count) {
        Class<?> wanted = classOf(type);
        if (type instanceof WildcardType) return itemTypes(((WildcardType) type).getUpperBounds()[0], count);
        if (type instanceof GenericArrayType) return new Type[] {((GenericArrayType) type).getGenericComponentType()};
        if (wanted.isArray()) return new Type[] {wanted.getComponentType()};
        if (type instanceof ParameterizedType) {
            Type[] given = ((ParameterizedType) type).getActualTypeArguments();
            if (isList(wanted) || given.length == count) return given;
        }
        return isList(wanted) ? new Type[] {Object.class} : taking(wanted, count).getGenericParameterTypes();
    }

    private static Object listAs(Class<?> wanted, Object[] items) throws ReflectiveOperationException {
        if (!isList(wanted)) return taking(wanted, items.length).newInstance(items);
        if (wanted.isArray()) {
            Object array = Array.newInstance(wanted.getComponentType(), items.length);
            if (array instanceof Object[]) System.arraycopy(items, 0, array, 0, items.length);
            else for (int i = 0; i < items.length; i++) Array.set(array, i, items[i]);
            return array;
        }
        Collection<Object> list = emptyCollection(wanted, items.length);
        for (Object item : items) list.add(item);
        return list;
    }

    /** A short list can become an object of a class such as Interval or Pair. */
    private static Constructor<?> taking(Class<?> type, int count) {
        // The platform's own classes have no class loader.
        if (type.getClassLoader() != null && count > 1) {
            for (Constructor<?> each : type.getDeclaredConstructors()) {
                if (each.getParameterCount() != count) continue;
                each.setAccessible(true);
                return each;
            }
        }
        throw misfit(type, "a list");
    }

    @SuppressWarnings("unchecked")
    static Collection<Object> emptyCollection(Class<?> wanted, int room) {
        if (wanted.isAssignableFrom(ArrayList.class)) return new ArrayList<>(room);
        if (wanted.isAssignableFrom(LinkedList.class)) return new LinkedList<>();
        if (wanted.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>();
        try {
            return (Collection<Object>) wanted.getConstructor().newInstance();
        } catch (ReflectiveOperationException | ClassCastException error) {
            throw misfit(wanted, "a list");
        }
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof Class) return (Class<?>) type;
        if (type instanceof ParameterizedType) return (Class<?>) ((ParameterizedType) type).getRawType();
        if (type instanceof WildcardType) return classOf(((WildcardType) type).getUpperBounds()[0]);
        if (!(type instanceof GenericArrayType)) return Object.class;
        return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
    }

    private static Object checked(Object value, Class<?> wanted, String what) {
        if (wanted.isInstance(value)) return value;
        throw misfit(wanted, what);
    }

    static Misfit misfit(Class<?> wanted, String what) {
        return new Misfit(Misfit.shortName(wanted) + " cannot hold " + what + ".");
    }
}
