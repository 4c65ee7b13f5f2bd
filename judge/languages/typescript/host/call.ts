/** Runs beside the attempt, also in a bare V8 context, so it may use nothing of Deno's. */
import { ListNode, TreeNode } from "../../../library/nodes.ts";
import { printResult } from "../../../signature/print_result.ts";
import { readFields } from "../../../signature/read_fields.ts";
import type { Signature } from "../../../signature/signature.ts";

type Solution = (...args: unknown[]) => unknown;
export type Attempt = { solution?: Solution; foundSolution?: Solution };

export interface Callee {
  load(): Attempt | Promise<Attempt>;
  signature: Signature;
}

/** Calls the attempt's `solution` on one input, and writes what `run/call_record.ts` reads. */
export async function call(
  { load, signature }: Callee,
  { input, write }: { input: string; write(line: string): void },
): Promise<void> {
  const fields = readFields(input, signature);
  const args = signature.parameters.map(({ name }) => fields.get(name));
  Object.assign(global, { ListNode, TreeNode });
  write("loading");
  const attempt = await load();
  const solution = attempt.foundSolution ?? attempt.solution ?? exportedByCommonJs();
  if (typeof solution !== "function") throw new TypeError("solution is not a function");
  write("calling");
  const { shape, text } = printResult(await solution(...args), signature.returns);
  write(`${shape}\n${text}`);
}

const global = globalThis as { module?: { exports?: Attempt & Solution } };

function exportedByCommonJs(): Solution | undefined {
  return global.module?.exports?.solution ?? global.module?.exports;
}
