import { basename, parse } from "node:path";
import type { BuildStep, Shortcut } from "../../build/shortcut.ts";
import { archiveOptions, jdkOf, splitOptions, warmServer } from "./jdk.ts";
import { java } from "./row.ts";

export async function shortcutFor(step: BuildStep): Promise<Shortcut | undefined> {
  const { toolchain, tool, variables, context } = step;
  const [program, ...words] = step.command();
  const isJavac = program === tool.path && basename(program) === "javac";
  const jdk = isJavac && await jdkOf(program, context);
  if (!jdk) return undefined;
  // A class path or other options could bring in annotation processors, which keep state.
  const isPlain = String(toolchain.build.slice(1)) === String(java.build!.slice(1)) &&
    !variables.CLASSPATH && !variables.JDK_JAVAC_OPTIONS;
  const quick = isPlain ? ["-proc:none"] : [];
  return {
    aid: jdk.aid,
    warm(aid) {
      if (!isPlain || (context.sandbox && mayNameItsFile(step))) return undefined;
      const { args, options } = splitOptions(words);
      // As javac's launcher sets it, which makes the working folder the class path.
      options.push(`-Dapplication.home=${jdk.home}`);
      const server = warmServer("javac", { jdk, aid, options, context });
      return server && { server, tools: [jdk.java], args: [...quick, ...args] };
    },
    compile(aid, cwd) {
      const options = ["-XX:-UsePerfData", ...archiveOptions(aid, context)];
      const command = [program, ...options.map((word) => `-J${word}`), ...quick, ...words];
      return step.run(command, { cwd, read: [aid] });
    },
  };
}

/** Whether javac could look for a class in the user's own file, which a confined server cannot see. */
function mayNameItsFile({ path, source: { text } }: BuildStep): boolean {
  const name = RegExp.escape(parse(path).name);
  return new RegExp(String.raw`\b${name}\b(?!\()|\bnew\s+${name}\b`).test(text) &&
    !new RegExp(String.raw`\b(class|interface|enum|record)\s+${name}\b`).test(text);
}
