import { join } from "node:path";
import type { Stager } from "../language.ts";

const LAUNCHER = join(import.meta.dirname!, "judge_main.py");

/** Python runs the user's own file, through a launcher that lifts the recursion limit. */
export const stager: Stager = {
  stage({ path, callee }, { language }) {
    const as = (role: string): string[] => [LAUNCHER, role, path, JSON.stringify(callee) ?? ""];
    // A syntax check needs no installed packages. Only the interpreter itself knows that flag.
    const withoutSite = /(^|\/)(python|pypy)[\d.]*$/.test(language.run[0]) &&
        language.run.slice(1, language.run.indexOf("{source}")).every((word) =>
          /^-[A-Z]+$/.test(word)
        )
      ? ["-S"]
      : [];
    return {
      files: {},
      entry: as("run"),
      syntaxCheck: [...withoutSite, ...as("check")],
      forkServer: as("serve"),
    };
  },
};
