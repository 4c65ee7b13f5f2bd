import { join } from "node:path";
import type { Stager } from "../language.ts";

const LAUNCHER = join(import.meta.dirname!, "judge_main.py");

/** Python runs the user's own file, through a launcher that lifts the recursion limit. */
export const stager: Stager = {
  stage({ path, callee }) {
    const as = (role: string): string[] => [LAUNCHER, role, path, JSON.stringify(callee) ?? ""];
    // -S: a syntax check needs no installed packages.
    return {
      files: {},
      entry: as("run"),
      syntaxCheck: ["-S", ...as("check")],
      forkServer: as("serve"),
    };
  },
};
