import type { Context } from "../../support/context.ts";
import { entriesOf, readText } from "../../support/files.ts";
import { loadSandbox } from "../../process/load_sandbox.ts";
import { importedFiles } from "./stager.ts";

const HOOK = /^(generate|validate|check|score|view|interact)\.[jt]s$/i;

/** `command`, confined so that it sees a kata's hooks and what they import, and no more of the kata. */
export async function confinedHost(
  command: string[],
  { folder, context }: { folder: string; context: Context },
): Promise<string[]> {
  const { accessFor, confine } = await loadSandbox(context);
  const tools = [Deno.execPath()];
  const read = entriesOf(folder).filter(({ name }) => HOOK.test(name))
    .flatMap(({ path }) =>
      accessFor(path, { imports: importedFiles(path, readText(path)), tools }).read
    );
  return confine(command, { read, tools, cwd: folder, context });
}
