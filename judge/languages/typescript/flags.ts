import { join } from "node:path";
import { ROOT } from "../../support/context.ts";
import { fileUrl } from "../../support/files.ts";

/**
 * Deno caches one compiled copy of its built-in modules, and a process with other V8 flags replaces
 * it. A child that gains little from that cache stays out, so that the judge finds its own copy.
 */
export const NO_CODE_CACHE = "--no-code-cache";

/** The command that runs a kata's own TypeScript, up to its permissions. */
export function hostCommand(): string[] {
  return [
    ...[Deno.execPath(), "run", "--quiet", "--no-config", "--no-lock", "--no-prompt"],
    ...[NO_CODE_CACHE, "--v8-flags=--stack-size=60000", importMapFlag()],
  ];
}

/** Maps `@judge` as `deno.json` does, without the cost of loading the config and its lockfile. */
export function importMapFlag(): string {
  const map = JSON.stringify({ imports: { "@judge": fileUrl(join(ROOT, "judge/mod.ts")) } });
  return `--import-map=data:application/json,${encodeURIComponent(map)}`;
}

/** A permission for these paths only. Deno's list cannot hold a comma, so a folder above stands in. */
export function allow(permission: "read" | "write", paths: string[]): string {
  return `--allow-${permission}=${paths.map((path) => path.replace(/[^/]*,[^]*/, "")).join(",")}`;
}
