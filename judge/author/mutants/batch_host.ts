/** Runs in a process of its own; see `batch.ts`. */
import { ListNode, TreeNode } from "../../library/nodes.ts";
import { printResult } from "../../signature/print_result.ts";
import { readFields } from "../../signature/read_fields.ts";
import type { Signature } from "../../signature/signature.ts";

/** Reads a JSON list of inputs, and prints a JSON line for each: its output, or null for a crash. */
export async function answerEach(
  load: () => Promise<{ solution(...args: unknown[]): unknown }>,
  signature: Signature,
): Promise<void> {
  const inputs: string[] = await new Response(Deno.stdin.readable).json();
  const print = console.log;
  console.log = () => {};
  Object.assign(globalThis, { ListNode, TreeNode });
  const { solution } = await load();
  for (const input of inputs) {
    try {
      const fields = readFields(input, signature);
      const result = await solution(...signature.parameters.map(({ name }) => fields.get(name)));
      print(JSON.stringify(printResult(result, signature.returns)));
    } catch {
      print("null");
    }
  }
}
