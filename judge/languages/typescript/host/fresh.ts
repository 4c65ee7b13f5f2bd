/** Cases in a process of their own, where every import costs time on every case. */
import { ListNode, TreeNode } from "../../../library/nodes.ts";
import { call, type Loadable, type Realm } from "./call.ts";

const realm = Object.assign(globalThis, { ListNode, TreeNode }) as unknown as Realm;

/** Answers the case on standard input. */
export async function answerOnce(callee: Loadable): Promise<void> {
  const record = Deno.env.get("JUDGE_RESULT")!;
  const write = (bytes: Uint8Array): void => Deno.writeFileSync(record, bytes, { append: true });
  await call(callee, { realm, input: readStdin(), write });
}

/** Answers each of a JSON list of inputs with a line, as `Mutator.batchProgram` says. */
export async function answerEach(callee: Loadable): Promise<void> {
  const print = console.log;
  console.log = () => {};
  for (const input of await new Response(Deno.stdin.readable).json()) {
    let record = "";
    const write = (bytes: Uint8Array): string => record += bytes.toBase64();
    await call(callee, { realm, input: Uint8Array.fromBase64(input), write })
      .then(() => print(record), () => print("null"));
  }
}

function readStdin(): Uint8Array {
  let [bytes, length] = [new Uint8Array(2 ** 16), 0];
  for (let count; (count = Deno.stdin.readSync(bytes.subarray(length)));) {
    length += count;
    if (length === bytes.length) bytes = new Uint8Array(bytes.buffer.transfer(4 * length));
  }
  return bytes.subarray(0, length);
}
