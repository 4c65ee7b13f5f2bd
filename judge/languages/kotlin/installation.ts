import { delimiter, dirname, join } from "node:path";
import { identityOf, missingTool, type Tool } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import { which } from "../../process/which.ts";
import { isFile } from "../../support/files.ts";
import type { StageOptions } from "../language.ts";

/** Where Kotlin's own folder is, seen from above `bin`: in its archive, Homebrew and conda. */
const HOMES = [".", "libexec", "libexec/kotlin"];
const STDLIB = "lib/kotlin-stdlib.jar";

/**
 * The compiler behind whatever is called `name`, and the library that its programs need. To ask
 * the compiler for its version instead would take seconds on every run.
 */
export async function installationOf(
  name: string,
  { language, context }: StageOptions,
): Promise<{ compiler: Tool; stdlib: string }> {
  const path = which(name, context);
  if (!path) throw missingTool(`${name}, which is not on PATH`, language);
  const prefix = dirname(dirname(Deno.realPathSync(path)));
  let home = HOMES.map((folder) => join(prefix, folder)).find(isHome);
  if (!home) {
    // A version manager's shim: have the JVM that it starts say where its classes are, and stop.
    const question = [path, "-J-XshowSettings:properties", "-J--dry-run"];
    const { stderr } = await runTool(question, { context, cwd: context.cwd });
    const [jar] = stderr.match(/java\.class\.path = (.*)/)?.[1].split(delimiter) ?? [];
    home = jar && dirname(dirname(jar));
    if (!home || !isHome(home)) {
      const [said] = stderr.trim().split("\n");
      throw missingTool(`${name}, which does not start${said && ` (${said})`}`, language);
    }
  }
  const stdlib = join(home, STDLIB);
  return { compiler: { path: join(home, "bin/kotlinc"), identity: identityOf(stdlib) }, stdlib };
}

function isHome(folder: string): boolean {
  return isFile(join(folder, STDLIB)) && isFile(join(folder, "bin/kotlinc"));
}
