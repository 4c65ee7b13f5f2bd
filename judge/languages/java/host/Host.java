package judge;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Calls a Java or Kotlin attempt by reflection: see docs/hosts.md. Its arguments are the class to
 * construct or "-", the number of the argument that is changed or -1, the kind of nodes in the
 * replies or "-", whether those must be copies, and for each method its class, its name, and
 * whether it has a result.
 *
 * The host has no lambdas and no regular expressions, whose first use would slow every case.
 */
public final class Host {
    public static void main(String[] args) throws Throwable {
        try (OutputStream record = new FileOutputStream(System.getenv("JUDGE_RESULT"), true)) {
            byte[] input = new FileInputStream(FileDescriptor.in).readAllBytes();
            run(args, new Arguments(input), record, Host.class.getClassLoader());
        } catch (Misfit misfit) {
            System.err.println("The judge cannot call your code: " + misfit.getMessage());
            System.exit(1);
        } catch (InvocationTargetException wrapper) {
            throw withoutOwnFrames(wrapper.getCause());
        } catch (Throwable thrown) {
            throw withoutOwnFrames(thrown);
        }
        System.out.flush();
        // A thread that the attempt left running must not hold up its result.
        Runtime.getRuntime().halt(0);
    }

    static void run(String[] args, Arguments input, OutputStream record, ClassLoader loader)
            throws IOException, ReflectiveOperationException {
        int changes = Integer.parseInt(args[1]);
        record.write(1);
        Class<?> made = args[0].equals("-") ? null : Class.forName(args[0], true, loader);
        Overloads constructors = made == null ? null : new Overloads(made, null);
        Overloads[] methods = new Overloads[(args.length - 4) / 3];
        for (int i = 0; i < methods.length; i++) {
            methods[i] = new Overloads(Class.forName(args[3 * i + 4], true, loader), args[3 * i + 5]);
        }
        record.write(2);

        Replies replies = new Replies(args[2], args[3].equals("true") ? input.nodes.all : new Object[0]);
        Object newest = null, reply = null;
        for (int steps = input.count() / 2; steps > 0; steps--) {
            int operation = (Integer) input.read(int.class);
            if (operation < 0) {
                if (made == null) input.read(Object.class);
                else newest = constructors.call(null, constructors.fit(input, null));
                continue;
            }
            Object[] arguments = methods[operation].fit(input, reply);
            reply = methods[operation].call(newest, arguments);
            if (changes >= 0) reply = arguments[changes];
            else if (args[3 * operation + 6].equals("false")) reply = null;
            replies.add(reply);
        }
        replies.writeTo(record);
    }

    private static Throwable withoutOwnFrames(Throwable thrown) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable each = thrown; each != null && seen.add(each); each = each.getCause()) {
            List<StackTraceElement> kept = new ArrayList<>();
            for (StackTraceElement frame : each.getStackTrace()) {
                if (!isOwn(frame.getClassName())) kept.add(frame);
            }
            each.setStackTrace(kept.toArray(new StackTraceElement[0]));
        }
        return thrown;
    }

    private static boolean isOwn(String name) {
        return name.startsWith("judge.") || name.contains(".reflect.") || name.equals("java.lang.Class");
    }
}
