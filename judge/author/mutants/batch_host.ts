/** Runs in a process of its own; see `batch.ts`. */
import { call, type Callee } from "../../languages/typescript/host/call.ts";
import { readStdin } from "../../languages/typescript/host/streams.ts";

/** Reads a JSON list of inputs, and prints a JSON line for each: its output, or null for a crash. */
export async function answerEach(callee: Callee): Promise<void> {
  const print = console.log;
  console.log = () => {};
  for (const input of JSON.parse(readStdin())) {
    let last = "";
    const result = await call(callee, { input, write: (line) => last = line })
      .then(() => last.slice(last.indexOf("\n") + 1), () => null);
    print(JSON.stringify(result));
  }
}
