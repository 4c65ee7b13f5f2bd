import { missingTool } from "../../build/toolchain.ts";
import { c } from "../c/row.ts";
import type { Stager } from "../language.ts";

export const stager: Stager = {
  missingPart(stderr, name) {
    const linker = stderr.match(/^error: linker `(.+)` not found\n.*\n *= note: /m)?.[1];
    if (linker) return missingTool(`the linker ${linker}, which is not on PATH`, { ...c, name });
  },
};
