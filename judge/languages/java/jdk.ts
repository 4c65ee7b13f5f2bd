import { dirname, join } from "node:path";
import type { Aid } from "../../build/aid.ts";
import { identityOf } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import type { Context } from "../../support/context.ts";
import { ignoringErrors } from "../../support/errors.ts";
import { entriesOf, isFile, readText } from "../../support/files.ts";

const ARCHIVE = "classes.jsa";
/** With one of these, a JVM has options that the judge knows nothing of. */
const OWN_OPTIONS = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];

/** A JDK of version 9 or later. */
export interface Jdk {
  home: string;
  java: string;
  /** Its folder has the class `WarmCompiler`, and an archive of what javac and attempts load. */
  aid: Aid;
}

/** The JDK that the `java` or `javac` at `path` is part of. A script could do anything, and has none. */
export async function jdkOf(path: string, context: Context): Promise<Jdk | undefined> {
  const home = Deno.build.os === "darwin" && path.startsWith("/usr/bin/")
    ? context.env.JAVA_HOME ||
      (await runTool(["/usr/libexec/java_home"], { context })).stdout.trim()
    : ignoringErrors(() => dirname(dirname(Deno.realPathSync(path)))) ?? "";
  const [java, javac, modules] = ["bin/java", "bin/javac", "lib/modules"].map((part) =>
    join(home, part)
  );
  if (!home || ![java, javac, modules].every(isFile)) return undefined;
  const sources = Object.fromEntries(
    entriesOf(join(import.meta.dirname!, "aid")).sort((a, b) => a.name < b.name ? -1 : 1)
      .map(({ name, path }) => [name, readText(path)]),
  );
  const make: Aid["make"] = async (folder, run) => {
    const write = (name: string, text: string): void =>
      Deno.writeTextFileSync(join(folder, name), text);
    for (const [name, text] of Object.entries(sources)) write(name, text);
    const listing = (name: string): string[] => ["-Xshare:off", `-XX:DumpLoadedClassList=${name}`];
    const options = ["-XX:TieredStopAtLevel=1", ...listing("javac.txt")].map((word) => `-J${word}`);
    await run([javac, ...options, "-sourcepath", ".", "-d", ".", ...Object.keys(sources)]);
    await run([java, ...listing("run.txt"), "-cp", ".", "Sampler"]);
    const lists = [join(home, "lib/classlist"), join(folder, "run.txt"), join(folder, "javac.txt")];
    // Each list numbers its classes for itself.
    const lines = lists.filter(isFile).flatMap((list) => readText(list).split("\n"))
      .filter((line) => !/\bSampler\b| source: /.test(line))
      .map((line) => line.replace(/ id: \d+/, ""));
    write("all.txt", [...new Set(lines)].join("\n"));
    const files = ["-XX:SharedClassListFile=all.txt", `-XX:SharedArchiveFile=${ARCHIVE}`];
    // Some releases archive objects only under G1, though any collector can use them.
    await run([java, "-Xshare:dump", "-XX:+UseG1GC", "-Xmx256m", ...files]);
    return [ARCHIVE, "WarmCompiler.class"].map((name) => join(folder, name));
  };
  const key = [identityOf(java), identityOf(modules), sources];
  return { home, java, aid: { name: "a class archive for Java", key, make } };
}

/** The JVM's options for starting from the aid's archive. One that does not fit is passed over. */
export function archiveOptions(aid: string, { env }: Context): string[] {
  // The option is a list of paths.
  if (aid.includes(":") || OWN_OPTIONS.some((name) => /share/i.test(env[name] ?? ""))) return [];
  return [`-XX:SharedArchiveFile=${join(aid, ARCHIVE)}`, "-Xlog:cds*=off"];
}

/** The command that starts `WarmCompiler` for `compiler`, which `jars` hold. */
export function warmServer(
  compiler: "javac" | "kotlinc",
  { jdk, aid, options, jars = [], context }: {
    jdk: Jdk;
    aid: string;
    options: string[];
    jars?: string[];
    context: Context;
  },
): string[] | undefined {
  const classPath = [aid, ...jars];
  // Only `java` reads this variable, and a cold compiler would not.
  if (classPath.some((path) => path.includes(":")) || context.env.JDK_JAVA_OPTIONS) {
    return undefined;
  }
  const own = ["-Xms64m", "-Xmx512m", "-XX:-UsePerfData", ...archiveOptions(aid, context)];
  return [jdk.java, ...own, ...options, "-cp", classPath.join(":"), "WarmCompiler", compiler];
}

/** A compiler's arguments, and apart from them those that `-J` passes to its JVM. */
export function splitOptions(words: string[]): { args: string[]; options: string[] } {
  return {
    args: words.filter((word) => !word.startsWith("-J")),
    options: words.filter((word) => word.startsWith("-J")).map((word) => word.slice(2)),
  };
}
