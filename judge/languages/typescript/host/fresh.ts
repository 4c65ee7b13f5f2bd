/** One case in a process of its own, where every import costs time on every case. */
import { InputMismatch } from "../../../signature/read_fields.ts";
import { call, type Callee } from "./call.ts";
import { readStdin } from "./streams.ts";

// judge/process/slot.ts knows this exit status.
const INPUT_MISMATCH = 86;

/** Answers the case on standard input. */
export async function answerOnce(callee: Callee): Promise<void> {
  const record = Deno.env.get("JUDGE_RESULT");
  const write = (line: string): void => {
    if (record) Deno.writeTextFileSync(record, line + "\n", { append: true });
    // Under an editor's debugger, the result is for a person.
    else if (line.includes("\n")) console.log(line.slice(line.indexOf("\n") + 1));
  };
  try {
    await call(callee, { input: readStdin(), write });
  } catch (error) {
    if (!(error instanceof InputMismatch)) throw error;
    console.error(error.message);
    Deno.exit(INPUT_MISMATCH);
  }
}
