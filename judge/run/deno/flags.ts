import { join } from "node:path";
import { ROOT } from "../../support/context.ts";
import { fileUrl } from "../../support/files.ts";

/** Maps `@judge` as `deno.json` does, without the cost of loading the config and its lockfile. */
export function importMapFlag(): string {
  const map = JSON.stringify({ imports: { "@judge": fileUrl(join(ROOT, "judge/mod.ts")) } });
  return `--import-map=data:application/json,${encodeURIComponent(map)}`;
}

/** A permission for these paths only. Deno's list cannot hold a comma, so a folder above stands in. */
export function allow(permission: "read" | "write", paths: string[]): string {
  return `--allow-${permission}=${paths.map((path) => path.replace(/[^/]*,[^]*/, "")).join(",")}`;
}
