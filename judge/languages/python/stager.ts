import { join } from "node:path";
import type { Source, Staging } from "../../process/program.ts";

const LAUNCHER = join(import.meta.dirname!, "judge_main.py");

/** Python runs the user's own file, through a launcher that lifts the recursion limit. */
export function stagePython({ path, signature }: Source): Staging {
  const as = (
    role: string,
  ): string[] => [LAUNCHER, role, path, signature ? JSON.stringify(signature) : ""];
  return { files: {}, entry: as("run"), syntaxCheck: as("check"), forkServer: as("serve") };
}
