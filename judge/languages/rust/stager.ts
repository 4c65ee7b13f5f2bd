import { missingTool } from "../../build/toolchain.ts";
import { c } from "../c/row.ts";
import type { Stager } from "../language.ts";
import type * as Calling from "./stage_call.ts";

export const stager: Stager = {
  async stage({ path, text, callee }, { language, context }) {
    if (!callee) return undefined;
    const { stageCall }: typeof Calling = await import(import.meta.resolve("./stage_call.ts"));
    return stageCall({ path, text, callee }, { language, context });
  },

  missingPart(stderr, name) {
    const linker = stderr.match(/^error: linker `(.+)` not found\n.*\n *= note: /m)?.[1];
    if (linker) return missingTool(`the linker ${linker}, which is not on PATH`, { ...c, name });
  },
};
