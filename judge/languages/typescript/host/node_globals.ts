import { createRequire } from "node:module";
import { dirname } from "node:path";

/** Gives code that was written for Node the names it expects, as if `path` were its own file. */
export function provideNodeGlobals(path: string, isMain: boolean): void {
  const module = { exports: {} };
  const require = Object.assign(createRequire(path), { main: isMain ? module : undefined });
  const names = { module, exports: module.exports, __filename: path, __dirname: dirname(path) };
  Object.assign(globalThis, { require, ...names });
}
