/**
 * Deno caches one compiled copy of its built-in modules, and a process with other V8 flags replaces
 * it. A child that gains little from that cache stays out, so that the judge finds its own copy.
 */
export const NO_CODE_CACHE = "--no-code-cache";

/** A permission for these paths only. Deno's list cannot hold a comma, so a folder above stands in. */
export function allow(permission: "read" | "write", paths: string[]): string {
  return `--allow-${permission}=${paths.map((path) => path.replace(/[^/]*,[^]*/, "")).join(",")}`;
}
