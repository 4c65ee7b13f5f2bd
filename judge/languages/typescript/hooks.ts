import { dirname, join } from "node:path";
import type { Context } from "../../support/context.ts";
import { fileUrl, readText } from "../../support/files.ts";
import { loadSandbox } from "../../process/load_sandbox.ts";
import type { Program } from "../../process/program.ts";
import { relabel } from "../../build/relabel.ts";
import { allow, hostCommand } from "./flags.ts";
import { importedFiles } from "./stager.ts";

/** The program that plays a kata's `interact.ts`: see `interact_host.ts`. */
export async function interactorFor(file: string, context: Context): Promise<Program> {
  const imports = importedFiles(file, readText(file));
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  const collections = [file, Deno.realPathSync(file)].map((path) => dirname(dirname(path)));
  return {
    mode: "program",
    command: () => [
      ...hostCommand(),
      ...[allow("read", collections), allow("write", ["."])],
      ...[join(import.meta.dirname!, "host/dialogue.ts"), fileUrl(file)],
    ],
    access: sandbox?.accessFor(file, { imports, tools: [Deno.execPath()] }),
    fingerprint: file,
    sources: [file, ...imports],
    relabel: (message) => relabel(message, { path: file, folder: import.meta.dirname! }),
  };
}
