/** The process that `warm_pool.ts` keeps: it answers one input a line, each in a new V8 context. */
import { stripTypeScriptTypes } from "node:module";
import vm from "node:vm";
import { ListNode, listOf, listValues, TreeNode, treeOf, treeValues } from "../../library/nodes.ts";
import { printResult } from "../../signature/print_result.ts";
import { InputMismatch, readFields } from "../../signature/read_fields.ts";
import { separatorFor } from "../../signature/signature.ts";

export interface WarmJob {
  /** With no `import` or `export`. */
  source: string;
  isTypeScript: boolean;
  isModule: boolean;
  signature: unknown;
}

/** With no `result`, the case is left to a process of its own. */
export interface WarmReply {
  result?: string;
  cpuMs: number;
  memoryKb: number;
}

// These run inside each context, so that arguments and results belong to it and to nothing else.
// They are passed as text, and so must need nothing but each other.
const CALLER_PARTS = [
  ...[ListNode, TreeNode, listOf, listValues, treeOf, treeValues],
  ...[InputMismatch, readFields, separatorFor, printResult],
];
const GARBAGE_BYTES = 8 * 2 ** 20;

function compile({ source, isTypeScript, isModule, signature }: WarmJob): vm.Script {
  const code = isTypeScript ? stripTypeScriptTypes(source, { mode: "transform" }) : source;
  const body = isModule ? `"use strict";${code}` : code;
  return new vm.Script(`((load) => (input) => {
    ${CALLER_PARTS.join("\n")}
    const signature = ${JSON.stringify(signature)};
    const fields = readFields(input, signature);
    Object.assign(globalThis, { ListNode, TreeNode });
    const result = load()(...signature.parameters.map(({ name }) => fields.get(name)));
    return printResult(result, signature.returns);
  })(function () {${body}\n;return solution; })`);
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Unlike the resident size, this falls after a collection. */
function heldBytes(): number {
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed + external;
}

function readLine(): string | undefined {
  const buffer = new Uint8Array(2 ** 16);
  const decoder = new TextDecoder();
  // The judge sends the next line only after the reply.
  for (let line = "";;) {
    const count = Deno.stdin.readSync(buffer);
    if (!count) return undefined;
    line += decoder.decode(buffer.subarray(0, count), { stream: true });
    if (buffer[count - 1] === 10) return line;
  }
}

function send(reply: WarmReply | "ready"): void {
  const bytes = new TextEncoder().encode(JSON.stringify(reply) + "\n");
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

const script = compile(JSON.parse(readLine()!));
const restingBytes = heldBytes();
const newCaller = (): (input: string) => string =>
  script.runInContext(vm.createContext(vm.constants.DONT_CONTEXTIFY));
let call = newCaller();
send("ready");
for (let line; (line = readLine()) !== undefined; call = newCaller()) {
  const before = cpuMs();
  let result: string | undefined;
  try {
    result = call(JSON.parse(line));
  } catch {
    // A process of its own will show the error as the user should see it.
  }
  send({ result, cpuMs: cpuMs() - before, memoryKb: process.resourceUsage().maxRSS });
  if (heldBytes() > restingBytes + GARBAGE_BYTES) (globalThis as { gc?(): void }).gc?.();
}
