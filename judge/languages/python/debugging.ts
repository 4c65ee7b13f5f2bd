import { join } from "node:path";
import { fillIn, memoryPlaceholders } from "../../build/placeholders.ts";
import { findTools } from "../../build/toolchain.ts";
import { AMPLE_MB } from "../../process/attended_run.ts";
import type { Debugging } from "../language.ts";

export const debugging: Debugging = {
  howToStop: "in Python, call breakpoint()",
  env: { PYTHONUNBUFFERED: "1" },
  async command({ path, callee }, { language, context }) {
    const python = (await findTools(language, context)).get(language.run[0])!.path;
    const launcher = join(import.meta.dirname!, "judge_debug.py");
    const source = [launcher, "pdb", path, JSON.stringify(callee) ?? ""];
    return fillIn(language.run.with(0, python), { ...memoryPlaceholders(AMPLE_MB), source });
  },
};
