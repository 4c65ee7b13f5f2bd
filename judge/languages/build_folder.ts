/** Builds a problem package's program that is a whole folder: its scripts, or its C and C++ files. */
import { dirname, join, relative } from "node:path";
import { cachedBuild, requireRunnable } from "../build/build_cache.ts";
import { BuildFailure } from "../build/build_failure.ts";
import { runTool } from "../process/child.ts";
import { loadSandbox } from "../process/load_sandbox.ts";
import type { Program } from "../process/program.ts";
import type { Context } from "../support/context.ts";
import { entriesOf, isFile, isFolder, isWithin, statOf } from "../support/files.ts";
import { ANY_RUNTIME, KNOWN_TOOLS } from "./built_in.ts";

/** What the format promises to a script. The system's come first, since the sandbox shows those. */
const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
const { settings } = KNOWN_TOOLS;

/** `root` is the package's folder, which the links in `source` may lead into. */
export async function buildFolder(
  source: string,
  { root, context }: { root: string; context: Context },
): Promise<Program> {
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  const files = filesAt(source, { root: Deno.realPathSync(root), above: [] }).sort();
  const make = async (folder: string): Promise<string[]> => {
    for (const file of files) {
      const copy = join(folder, relative(source, file));
      Deno.mkdirSync(dirname(copy), { recursive: true });
      // An archive may have lost the right to run them.
      Deno.writeFileSync(copy, Deno.readFileSync(file), { mode: 0o755 });
    }
    const step = buildStep(entriesOf(folder).map(({ name }) => name));
    if (step) {
      await requireRunnable(join(folder, "build"), context);
      const env = { PATH: `${SYSTEM_PATH}:${context.env.PATH}` };
      const confined = sandbox?.confine(step, {
        write: [folder],
        settings,
        cwd: folder,
        env,
        context,
      });
      const { ok, stdout, stderr } = await runTool(confined ?? step, { context, cwd: folder });
      if (!ok) throw new BuildFailure(stdout + stderr);
    }
    if (!isFile(join(folder, "run"))) throw new BuildFailure("Its build made no file called run.");
    return files;
  };
  const inputs = { files, confined: context.sandbox };
  const { folder, fingerprint } = await cachedBuild({ inputs, make }, context);
  await requireRunnable(join(folder, "run"), context);
  return {
    runtime: ANY_RUNTIME,
    command: () => [join(folder, "run")],
    access: sandbox && { read: [folder], settings },
    fingerprint,
    sources: files,
    relabel: (message) => message.replaceAll(folder, source),
  };
}

function buildStep(names: string[]): string[] | undefined {
  // Through the shell, which also runs a script that has no #! line.
  if (names.includes("build")) return ["/bin/sh", "-c", "./build"];
  if (names.includes("run")) return undefined;
  const sources = names.filter((name) => /\.(c|cc|cpp|cxx)$/i.test(name)).map((name) =>
    `./${name}`
  );
  const compiler = sources.every((name) => name.endsWith(".c")) ? "cc" : "c++ -std=gnu++20";
  return ["/bin/sh", "-c", `${compiler} -O2 -o run "$@" -lm`, "sh", ...sources];
}

/** Links are followed, but a build is never handed a file from outside its package. */
function filesAt(path: string, { root, above }: { root: string; above: string[] }): string[] {
  const target = statOf(path) && Deno.realPathSync(path);
  if (!target || !isWithin(target, root) || above.includes(target)) {
    const where = !target
      ? "nowhere"
      : above.includes(target)
      ? "in a circle"
      : "out of the package";
    throw new BuildFailure(`${path} is a link that leads ${where}. Replace it with a copy.`);
  }
  if (!isFolder(path)) return isFile(path) ? [path] : [];
  return entriesOf(path).flatMap((entry) =>
    filesAt(entry.path, { root, above: [...above, target] })
  );
}
