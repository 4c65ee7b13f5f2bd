package judge;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Loads an attempt's classes for one case of a shared process, so that their static fields start
 * afresh. It ends the process at a class that refers to anything by which a case could leave a trace
 * for the next, or tell that the process is shared.
 */
final class CaseLoader extends ClassLoader {
    /** Packages whose classes keep no state of their own, but for those in BARRED. */
    private static final Set<String> PACKAGES = Set.of("java/math", "java/util", "java/util/concurrent/atomic",
            "java/util/function", "java/util/regex", "java/util/stream", "java/lang/runtime", "kotlin",
            "kotlin/collections", "kotlin/comparisons", "kotlin/enums", "kotlin/internal", "kotlin/jvm/functions",
            "kotlin/jvm/internal", "kotlin/math", "kotlin/ranges", "kotlin/sequences", "kotlin/text");
    private static final Set<String> BARRED = Set.of("java/util/Formatter", "java/util/Locale",
            "java/util/ResourceBundle", "java/util/ServiceLoader", "java/util/SimpleTimeZone", "java/util/TimeZone",
            "java/util/Timer", "java/util/WeakHashMap", "kotlin/jvm/internal/Reflection");
    /** Further classes and members, by their package. The exceptions and errors of these are allowed too. */
    private static final Map<String, Set<String>> ALLOWED = Map.of(
            "java/lang", Set.of("Appendable", "AutoCloseable", "Boolean", "Byte", "CharSequence", "Character",
                    "Class.desiredAssertionStatus", "Comparable", "Double", "Enum", "Float", "Integer", "Iterable",
                    "Long", "Math", "Number", "Object", "Record", "Runnable", "Short", "StrictMath", "String",
                    "StringBuffer", "StringBuilder", "System.arraycopy", "System.currentTimeMillis", "System.in",
                    "System.lineSeparator", "System.nanoTime", "System.out", "Throwable"),
            "java/lang/invoke", Set.of("LambdaMetafactory", "StringConcatFactory"),
            "java/io", Set.of("BufferedInputStream", "BufferedOutputStream", "BufferedReader", "BufferedWriter",
                    "Closeable", "DataInputStream", "InputStream", "InputStreamReader", "OutputStream",
                    "OutputStreamWriter", "PrintStream", "PrintWriter", "Reader", "StreamTokenizer", "Writer"),
            "java/nio/charset", Set.of("StandardCharsets"),
            "java/util", Set.of("Locale.ENGLISH", "Locale.ROOT", "Locale.US"),
            "kotlin/io", Set.of("CloseableKt", "ConsoleKt", "TextStreamsKt"));
    /** Of any class, since the attempt's own may inherit them. */
    private static final Set<String> BARRED_MEMBERS = Set.of("finalize", "getStackTrace", "printStackTrace");

    private static final String BUILD = System.getProperty("java.class.path").split(File.pathSeparator)[0];
    /** By name, with null for a class that is not the attempt's. */
    private static final Map<String, byte[]> CHECKED = new HashMap<>();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        try {
            if (!CHECKED.containsKey(name)) CHECKED.put(name, checkedBytes(name.replace('.', '/')));
        } catch (IOException | RuntimeException unreadable) {
            throw Shared.leave();
        }
        byte[] bytes = CHECKED.get(name);
        if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
        Class<?> other = super.loadClass(name, resolve);
        // With another class path than the judge's own, this could be the attempt's after all.
        if (other.getClassLoader() == getParent() && !name.startsWith("kotlin.")) throw Shared.leave();
        return other;
    }

    private static boolean isOwn(String name) {
        return !name.startsWith("java/") && !name.startsWith("judge/") && new File(BUILD, name + ".class").isFile();
    }

    /** Reads the constant pool, as section 4.4 of the JVM's specification lays it out. */
    private static byte[] checkedBytes(String name) throws IOException {
        if (!isOwn(name)) return null;
        byte[] bytes;
        try (InputStream file = new FileInputStream(new File(BUILD, name + ".class"))) {
            bytes = file.readAllBytes();
        }
        DataInputStream pool = new DataInputStream(new ByteArrayInputStream(bytes, 8, bytes.length - 8));
        int count = pool.readUnsignedShort();
        String[] texts = new String[count];
        int[] tags = new int[count], firsts = new int[count], seconds = new int[count];
        for (int at = 1; at < count; at++) {
            int tag = tags[at] = pool.readUnsignedByte();
            if (tag == 1) texts[at] = pool.readUTF();
            else if (tag == 5 || tag == 6) pool.skipBytes(8);
            else if (tag == 15) pool.skipBytes(3);
            else firsts[at] = pool.readUnsignedShort();
            if (tag == 5 || tag == 6) at++;
            else if (tag == 3 || tag == 4 || (tag >= 9 && tag <= 12) || tag == 17 || tag == 18) {
                seconds[at] = pool.readUnsignedShort();
            }
        }
        for (int at = 1; at < count; at++) {
            if (tags[at] == 1 && BARRED_MEMBERS.contains(texts[at])) throw Shared.leave();
            boolean isMember = tags[at] >= 9 && tags[at] <= 11;
            if (!isMember) continue;
            String owner = texts[firsts[firsts[at]]], member = texts[firsts[seconds[at]]];
            if (!isAllowed(owner, member, texts[seconds[seconds[at]]])) throw Shared.leave();
        }
        return bytes;
    }

    private static boolean isAllowed(String owner, String member, String type) {
        boolean opensFile = owner.startsWith("java/io/Print") && member.equals("<init>")
                && type.startsWith("(Ljava/lang/String;");
        if (opensFile || member.startsWith("parallel")) return false;
        if (owner.startsWith("[") || isOwn(owner)) return true;
        String outer = owner.indexOf('$') < 0 ? owner : owner.substring(0, owner.indexOf('$'));
        int slash = outer.lastIndexOf('/');
        String folder = outer.substring(0, Math.max(0, slash)), name = outer.substring(slash + 1);
        if (PACKAGES.contains(folder) && !BARRED.contains(outer)) return true;
        Set<String> allowed = ALLOWED.get(folder);
        return allowed != null && (allowed.contains(name) || allowed.contains(name + "." + member)
                || name.endsWith("Exception") || name.endsWith("Error"));
    }
}
