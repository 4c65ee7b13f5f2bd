import { join } from "node:path";
import { ROOT } from "./context.ts";
import { fileUrl } from "./files.ts";

/** Maps `@judge` as `deno.json` does, without the cost of loading the config and its lockfile. */
export function importMapFlag(): string {
  const map = JSON.stringify({ imports: { "@judge": fileUrl(join(ROOT, "judge/mod.ts")) } });
  return `--import-map=data:application/json,${encodeURIComponent(map)}`;
}
