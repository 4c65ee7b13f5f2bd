import { dirname, join } from "node:path";
import type { BuildStep, Shortcut } from "../../build/shortcut.ts";
import { isExecutable, which } from "../../process/which.ts";
import { isFile } from "../../support/files.ts";
import { jdkOf, splitOptions, warmServer } from "../java/jdk.ts";
import { kotlin } from "./row.ts";

/** What Kotlin's own script and daemon give the compiler. Older JVMs know only some of it. */
const OPTIONS = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "--enable-native-access=ALL-UNNAMED",
  "-Dsun.misc.unsafe.memory.access=allow",
  "-Djava.awt.headless=true",
  "-Dkotlin.environment.keepalive=true",
];

export async function shortcutFor(step: BuildStep): Promise<Shortcut | undefined> {
  const { toolchain, tool, context } = step;
  const [program, ...words] = step.command();
  const jar = join(dirname(dirname(tool.path)), "lib/kotlin-compiler.jar");
  const { JAVACMD, JAVA_HOME, JAVA_OPTS } = context.sandbox
    ? {} as Record<string, string>
    : context.env;
  const isPlain = String(toolchain.build.slice(1)) === String(kotlin.build!.slice(1)) &&
    program === tool.path && isFile(jar) && !JAVACMD && !JAVA_OPTS;
  // The JVM that the script would choose, whose classes the source is compiled against.
  const java = JAVA_HOME && isExecutable(join(JAVA_HOME, "bin/java"))
    ? join(JAVA_HOME, "bin/java")
    : which("java", context);
  const jdk = isPlain && java && await jdkOf(java, context);
  if (!jdk) return undefined;
  return {
    aid: jdk.aid,
    warm(aid) {
      const { args, options } = splitOptions(words);
      options.push(...OPTIONS);
      const server = warmServer("kotlinc", { jdk, aid, options, jars: [jar], context });
      return server && { server, tools: [jdk.java, tool.path], args };
    },
  };
}
