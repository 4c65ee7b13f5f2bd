import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Serves javac or kotlinc, as its first argument says: see judge/build/warm_compiler.ts. */
public final class WarmCompiler {
    /** Well under a cold compiler's, so that deep nesting overflows here first, and is built cold. */
    private static final int STACK_BYTES = 400 * 1024;

    public static void main(String[] words) throws Exception {
        BlockingQueue<String> requests = new LinkedBlockingQueue<>();
        new Thread(null, () -> serve(words[0], words[1], requests), "main", STACK_BYTES).start();
        try {
            // As the arguments of a cold compiler are decoded.
            String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in, encoding));
            for (String line; (line = input.readLine()) != null;) requests.add(line);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(String compiler, String mark, BlockingQueue<String> requests) {
        try {
            System.out.println(mark);
            while (true) {
                String[] args = requests.take().split("\0", -1);
                int status = compiler.equals("javac") ? com.sun.tools.javac.Main.compile(args) : kotlinc(args);
                System.err.flush();
                System.out.println("\n" + mark + status);
            }
        } catch (Throwable thrown) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static int kotlinc(String[] args) throws ReflectiveOperationException {
        Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        Object exit = compiler.getMethod("exec", PrintStream.class, String[].class)
                .invoke(compiler.getConstructor().newInstance(), System.err, args);
        return (Integer) exit.getClass().getMethod("getCode").invoke(exit);
    }
}
