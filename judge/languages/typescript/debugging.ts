import { join } from "node:path";
import { memoryPlaceholders } from "../../build/placeholders.ts";
import { AMPLE_MB } from "../../process/attended_run.ts";
import { importMapFlag } from "../../support/import_map_flag.ts";
import { codeOnly, timesNamed } from "../common/code_only.ts";
import type { Debugging } from "../language.ts";
import { jobFor } from "./job_for.ts";
import { libraryScripts } from "./libraries.ts";
import { SYNTAX } from "./syntax.ts";

export const debugging: Debugging = {
  wantsInspector: (text) => timesNamed("debugger", codeOnly(text, SYNTAX)) > 0,
  async command({ path, text, callee }, { inspectPort, context }) {
    const deno = [Deno.execPath(), "run", "-A", "--no-config", "--no-lock", importMapFlag()];
    deno.push(`--v8-flags=--stack-size=${memoryPlaceholders(AMPLE_MB).mainStackKb}`);
    if (inspectPort === undefined) deno.push("--quiet");
    const host = join(import.meta.dirname!, "host/debugged.ts");
    const code = codeOnly(text, SYNTAX);
    const job = callee &&
      { ...jobFor(callee), scripts: await libraryScripts(text, { code, context }) };
    return [...deno, host, String(inspectPort ?? ""), path, JSON.stringify(job) ?? ""];
  },
};
