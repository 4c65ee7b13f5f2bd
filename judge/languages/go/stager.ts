import { join } from "node:path";
import type { Stager } from "../language.ts";
import { glueFor } from "./glue.ts";
import { inPackageMain } from "./in_package_main.ts";
import { withNewerNames } from "./newer_names.ts";
import { outlineOf } from "./outline.ts";

export const stager: Stager = {
  async stage({ path, text, callee }, { language, context }) {
    const copy = `./${language.copyAs}`;
    // A line directive has no escapes.
    const label = path.replace(/[\p{Cc}\ufeff]/gu, "?");
    const written = outlineOf(text);
    const isCall = callee !== undefined;
    const newer = await withNewerNames(text, { outline: written, isCall, language, context });
    const files: Record<string, string> = {};
    // Files are initialised in this order, and the host must be there before the attempt.
    if (callee) {
      files["./judge_host.go"] = Deno.readTextFileSync(join(import.meta.dirname!, "host.go"));
      files["./judge_glue.go"] = glueFor(callee, { outline: written, path, label });
    }
    if (newer) files["./judge_newer.go"] = newer.definitions;
    const source = newer?.text ?? text;
    const outline = newer ? outlineOf(source) : written;
    files[copy] = callee ? inPackageMain(source, { outline, label }) : source;
    return { files, copy, entry: Object.keys(files) };
  },
};
