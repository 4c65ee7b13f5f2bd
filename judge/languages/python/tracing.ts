import { join } from "node:path";
import { codeOnly } from "../common/code_only.ts";
import type { Tracing } from "../language.ts";
import { SYNTAX } from "./syntax.ts";

const RECORDER = join(import.meta.dirname!, "judge_trace.py");

export const tracing: Tracing = {
  codeOnly: (text) => codeOnly(text, SYNTAX),
  stage: ({ path, callee }, { recording }) => ({
    files: {},
    entry: [RECORDER, JSON.stringify(recording), path, JSON.stringify(callee) ?? ""],
  }),
};
