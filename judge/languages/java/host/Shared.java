package judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;

/**
 * The process that a `WarmPool` keeps. It answers one input a line, each with the attempt's classes
 * loaded anew. At anything out of the ordinary it just ends, and the case gets a process of its own.
 * Its arguments are those that start such a process: the main class, and that class's arguments.
 */
public final class Shared {
    private static final int MOST_PRINTED = 1 << 21;
    private static final char MARK = 0x1e;
    private static final long TICK_MS = 10;

    private static final InputStream REQUESTS = new FileInputStream(FileDescriptor.in);
    private static byte[] request = new byte[1 << 16];

    public static void main(String[] words) throws Exception {
        try {
            serve(words[0], Arrays.copyOfRange(words, 1, words.length));
        } finally {
            leave();
        }
    }

    static Error leave() {
        Runtime.getRuntime().halt(0);
        return new Error();
    }

    private static void serve(String main, String[] args) throws Exception {
        PrintStream judge = System.out;
        System.setErr(new PrintStream(new Capture(0)));
        readRequest();
        reply(judge, "\"ready\"");
        while (true) {
            int length = readRequest();
            ByteBuffer decoded = Base64.getDecoder().decode(ByteBuffer.wrap(request, 1, length - 3));
            byte[] input = decoded.array();
            if (input.length != decoded.limit()) throw leave();
            long ticks = cpuTicks(), began = System.nanoTime();
            ByteArrayOutputStream record = new ByteArrayOutputStream();
            byte[] printed = run(main, args.clone(), input, record);
            // The first is exact on an idle machine, and the second is close on a busy one.
            double cpuMs = Math.min((System.nanoTime() - began) / 1e6, (cpuTicks() - ticks + 1) * TICK_MS);
            // The judge reads it as text, up to the mark.
            String text = new String(printed, StandardCharsets.UTF_8);
            if (text.indexOf(MARK) >= 0 || text.indexOf(0xfffd) >= 0) throw leave();
            judge.write(printed);
            reply(judge, "{\"record\":\"" + Base64.getEncoder().encodeToString(record.toByteArray())
                    + "\",\"cpuMs\":" + cpuMs + ",\"memoryKb\":" + peakKb() + "}");
        }
    }

    /** The length of the next line, with its end. The judge sends no more before it has a reply. */
    private static int readRequest() throws IOException {
        int length = 0;
        while (length == 0 || request[length - 1] != '\n') {
            if (length == request.length) request = Arrays.copyOf(request, 2 * length);
            int more = REQUESTS.read(request, length, Math.min(8192, request.length - length));
            if (more < 0) throw leave();
            length += more;
        }
        return length;
    }

    /** Returns what the case printed. */
    private static byte[] run(String main, String[] args, byte[] input, OutputStream record) throws Exception {
        boolean isCall = main.equals(Host.class.getName());
        Capture printed = new Capture(MOST_PRINTED);
        BufferedOutputStream buffer = new BufferedOutputStream(printed);
        System.setOut(new PrintStream(buffer, true, System.getProperty("stdout.encoding", Charset.defaultCharset().name())));
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(isCall ? new byte[0] : input)));
        if (isCall) Host.run(args, new Arguments(input), record, new CaseLoader());
        else {
            Method entry = Class.forName(main, true, new CaseLoader()).getMethod("main", String[].class);
            if (entry.getReturnType() != void.class) throw leave();
            entry.setAccessible(true);
            entry.invoke(null, (Object) args);
        }
        // How much of what is left in the buffer a JVM writes at its end depends on its release.
        int size = printed.bytes.size();
        buffer.flush();
        if (printed.bytes.size() != size) throw leave();
        return printed.bytes.toByteArray();
    }

    private static void reply(PrintStream judge, String json) {
        judge.print(MARK + "reply " + json + "\n");
        judge.flush();
    }

    private static long cpuTicks() throws IOException {
        String stat = read("/proc/self/stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
        return Long.parseLong(fields[11]) + Long.parseLong(fields[12]);
    }

    private static String peakKb() throws IOException {
        String status = read("/proc/self/status");
        int at = status.indexOf("VmHWM:") + "VmHWM:".length();
        return status.substring(at, status.indexOf("kB", at)).trim();
    }

    private static String read(String path) throws IOException {
        try (FileInputStream file = new FileInputStream(path)) {
            return new String(file.readAllBytes());
        }
    }

    /** Keeps up to so many bytes, and ends the process at one more. */
    private static final class Capture extends OutputStream {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final int most;

        Capture(int most) {
            this.most = most;
        }

        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] more, int from, int length) {
            if (bytes.size() + length > most) throw leave();
            bytes.write(more, from, length);
        }
    }
}
