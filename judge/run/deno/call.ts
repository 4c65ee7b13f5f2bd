/** Runs in the attempt's process, where every import costs time on every case. */
import { ListNode, TreeNode } from "../../library/nodes.ts";
import { printResult } from "../../signature/print_result.ts";
import { InputMismatch, readFields } from "../../signature/read_fields.ts";
import type { Signature } from "../../signature/signature.ts";

// judge/run/slot.ts knows this exit status.
const INPUT_MISMATCH = 86;

type Solution = (...args: unknown[]) => unknown;
type Attempt = { solution?: Solution; foundSolution?: Solution };

/** Reads a case from standard input, calls the attempt's `solution`, and writes the result. */
export async function callSolution(
  load: () => Attempt | Promise<Attempt>,
  signature: Signature,
): Promise<void> {
  const resultPath = Deno.env.get("JUDGE_RESULT");
  const args = readArguments(signature);
  Object.assign(globalThis, { ListNode, TreeNode });
  const attempt = await load();
  const { module } = globalThis as { module?: { exports?: Attempt & Solution } };
  const solution = attempt.foundSolution ?? attempt.solution ?? module?.exports?.solution ??
    module?.exports;
  if (typeof solution !== "function") throw new TypeError("solution is not a function");
  const text = printResult(await solution(...args), signature.returns);
  if (resultPath) Deno.writeTextFileSync(resultPath, text + "\n");
  else console.log(text);
}

function readArguments(signature: Signature): unknown[] {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(2 ** 18);
  let input = "";
  for (let count; (count = Deno.stdin.readSync(buffer));) {
    input += decoder.decode(buffer.subarray(0, count), { stream: true });
  }
  try {
    const fields = readFields(input, signature);
    return signature.parameters.map(({ name }) => fields.get(name));
  } catch (error) {
    if (!(error instanceof InputMismatch)) throw error;
    console.error(error.message);
    Deno.exit(INPUT_MISMATCH);
  }
}
