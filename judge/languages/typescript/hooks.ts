import { dirname, join } from "node:path";
import { relabel } from "../../build/relabel.ts";
import { loadSandbox } from "../../process/load_sandbox.ts";
import { fileUrl } from "../../support/files.ts";
import { importMapFlag } from "../../support/import_map_flag.ts";
import { codeOnly } from "../common/code_only.ts";
import type { Hooks } from "../language.ts";
import { allow, NO_CODE_CACHE } from "./flags.ts";
import { typeScript } from "./row.ts";
import { importedFiles } from "./stager.ts";
import { SYNTAX } from "./syntax.ts";

const DENO = [Deno.execPath(), "run", "--quiet", "--no-config", "--no-lock", "--no-prompt"];
const HOST = join(import.meta.dirname!, "host/hook.ts");

export const hooks: Hooks = {
  isHook: ({ path, text }) => /\.[jt]s$/i.test(path) && /\bexport\b/.test(codeOnly(text, SYNTAX)),

  async host({ path, text }, { converses, context }) {
    const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
    const imports = sandbox ? importedFiles(path, text) : [];
    // A kata may build on a sibling.
    const collections = [path, Deno.realPathSync(path)].map((file) => dirname(dirname(file)));
    const flags = [NO_CODE_CACHE, "--v8-flags=--stack-size=60000", importMapFlag()];
    flags.push(allow("read", collections), ...converses ? [allow("write", ["."])] : []);
    return {
      command: () => [...DENO, ...flags, HOST, fileUrl(path)],
      runtime: typeScript,
      cwd: converses ? undefined : dirname(path),
      access: sandbox?.accessFor(path, { imports, tools: [Deno.execPath()] }),
      fingerprint: path,
      sources: [path],
      relabel: (message) => relabel(message, { path, folder: import.meta.dirname! }),
    };
  },
};
