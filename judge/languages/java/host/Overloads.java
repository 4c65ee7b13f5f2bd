package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** A class's constructors, or its methods of one name. The first that fits is used from then on. */
final class Overloads {
    private final Class<?> owner;
    private final String name;
    private final List<Executable> all = new ArrayList<>();
    /** An inner class's constructors take an object of the outer class first. */
    private final int hidden;
    private Executable chosen;
    private Type[] types;

    /** Without a name, the constructors. */
    Overloads(Class<?> owner, String name) {
        this.owner = owner;
        this.name = name;
        hidden = name == null && !Modifier.isStatic(owner.getModifiers()) && owner.isMemberClass() ? 1 : 0;
        Executable[] declared = name == null ? owner.getDeclaredConstructors() : owner.getDeclaredMethods();
        for (Executable each : declared) {
            // Kotlin adds a suffix for an unsigned type, for an internal method, and for defaults.
            String own = each.getName();
            if (name == null || own.equals(name) || own.startsWith(name + "-") || own.equals(name + "$main")
                    || own.equals(name + "$default") || own.equals(name + "$main$default")) {
                all.add(each);
            }
        }
    }

    /** Reads a step's arguments, as the types of the first overload that can take them. */
    Object[] fit(Arguments input, Object lastReply) throws ReflectiveOperationException {
        boolean takesReply = input.skipNothing();
        boolean isPacked = !takesReply && input.isPacked();
        int count = takesReply ? 1 : input.count();
        if (chosen != null && !takesReply) return read(input, count, isPacked);
        int start = input.at;
        Misfit first = null;
        for (Executable candidate : taking(count)) {
            chosen = candidate;
            chosen.setAccessible(true);
            types = chosen.getGenericParameterTypes();
            if (hidden > 0) types = Arrays.copyOfRange(types, types.length - count, types.length);
            input.at = start;
            try {
                if (!takesReply) return read(input, count, isPacked);
                Class<?> wanted = chosen.getParameterTypes()[0];
                if (lastReply == null || wanted.isPrimitive() || wanted.isInstance(lastReply)) {
                    return new Object[] {lastReply};
                }
                throw new Misfit(title() + " takes " + Misfit.shortName(wanted) + ", and is given the "
                        + Misfit.shortName(lastReply.getClass()) + " that your other method returned.");
            } catch (Misfit misfit) {
                if (first == null) first = misfit;
            }
        }
        if (first != null) throw first;
        throw new Misfit(title() + " is given " + count + (count == 1 ? " argument" : " arguments")
                + ", and takes another number.");
    }

    /** Those with that many parameters, the private ones last; then those that have defaults for more. */
    private List<Executable> taking(int count) {
        List<Executable> found = new ArrayList<>();
        for (Executable each : all) {
            if (each.isSynthetic() || each.getParameterCount() != hidden + count) continue;
            found.add(Modifier.isPrivate(each.getModifiers()) ? found.size() : 0, each);
        }
        for (Executable each : all) {
            if (hidden == 0 && each.getParameterCount() > count && withDefaults(each) != null) found.add(each);
        }
        return found;
    }

    /** Kotlin's twin of a function with defaults. It also takes a mask of those to use, and a marker. */
    private Executable withDefaults(Executable plain) {
        Class<?>[] own = plain.getParameterTypes();
        int from = needsReceiver(plain) ? 1 : 0;
        for (Executable each : all) {
            Class<?>[] other = each.getParameterTypes();
            if (each.isSynthetic() && other.length == from + own.length + 2
                    && Arrays.equals(own, Arrays.copyOfRange(other, from, from + own.length))) return each;
        }
        return null;
    }

    private Object[] read(Arguments input, int count, boolean isPacked) throws ReflectiveOperationException {
        Object[] arguments = new Object[count];
        for (int i = 0; i < count; i++) {
            try {
                arguments[i] = input.item(types[i], isPacked);
            } catch (Misfit misfit) {
                throw new Misfit("parameter " + (i + 1) + " of " + title() + " is " + Misfit.shortName(types[i])
                        + ", and " + misfit.getMessage());
            }
        }
        return arguments;
    }

    Object call(Object newest, Object[] arguments) throws ReflectiveOperationException {
        if (name == null && arguments.length == 0 && Modifier.isPrivate(chosen.getModifiers())) {
            Object only = singleton();
            if (only != null) return only;
        }
        Object receiver = !needsReceiver(chosen) ? null : owner.isInstance(newest) ? newest : singleton();
        if (receiver == null && needsReceiver(chosen)) receiver = blank(owner);
        if (hidden == 0 && arguments.length == types.length) return invoke(chosen, receiver, arguments);

        List<Object> padded = new ArrayList<>(Arrays.asList(arguments));
        if (hidden > 0) {
            padded.add(0, blank(owner.getEnclosingClass()));
            return invoke(chosen, null, padded.toArray());
        }
        for (int i = arguments.length; i < types.length; i++) padded.add(zeroOf(chosen.getParameterTypes()[i]));
        if (receiver != null) padded.add(0, receiver);
        padded.add(-1 << arguments.length);
        padded.add(null);
        Executable twin = withDefaults(chosen);
        twin.setAccessible(true);
        return invoke(twin, null, padded.toArray());
    }

    private static Object invoke(Executable target, Object receiver, Object[] arguments)
            throws ReflectiveOperationException {
        if (target instanceof Method) return ((Method) target).invoke(receiver, arguments);
        return ((Constructor<?>) target).newInstance(arguments);
    }

    /** The one instance of a Kotlin object or companion object, or null. */
    private Object singleton() throws ReflectiveOperationException {
        for (Class<?> holder = owner; holder != null; holder = holder.getEnclosingClass()) {
            for (Field field : holder.getDeclaredFields()) {
                if (field.getType() != owner || !Modifier.isStatic(field.getModifiers())) continue;
                if (!field.getName().equals(holder == owner ? "INSTANCE" : owner.getSimpleName())) continue;
                field.setAccessible(true);
                return field.get(null);
            }
        }
        return null;
    }

    private String title() {
        return name == null ? "the constructor of " + owner.getSimpleName() : name;
    }

    private static boolean needsReceiver(Executable each) {
        return each instanceof Method && !Modifier.isStatic(each.getModifiers());
    }

    private static Object zeroOf(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }

    static Constructor<?> shortestConstructor(Class<?> type) {
        Constructor<?> shortest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (shortest == null || each.getParameterCount() < shortest.getParameterCount()) shortest = each;
        }
        shortest.setAccessible(true);
        return shortest;
    }

    /** Zeros, empty lists, and for an inner class an outer object. */
    static Object[] blanksFor(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] blanks = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            if (types[i] == constructor.getDeclaringClass().getEnclosingClass()) blanks[i] = blank(types[i]);
            else if (Collection.class.isAssignableFrom(types[i])) blanks[i] = Arguments.emptyCollection(types[i], 0);
            else blanks[i] = zeroOf(types[i]);
        }
        return blanks;
    }

    private static Object blank(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = shortestConstructor(type);
        return constructor.newInstance(blanksFor(constructor));
    }
}
