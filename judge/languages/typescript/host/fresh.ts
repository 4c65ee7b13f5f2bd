/** Cases in a process of their own, where every import costs time on every case. */
import { call, type Loadable, type Realm } from "./call.ts";
import { nodeClassesFor } from "./node_classes.ts";

function realmFor(callee: Loadable): Realm {
  return Object.assign(globalThis, nodeClassesFor(callee)) as unknown as Realm;
}

/** Answers the case on standard input. */
export async function answerOnce(callee: Loadable): Promise<void> {
  const record = Deno.env.get("JUDGE_RESULT")!;
  const write = (bytes: Uint8Array): void => Deno.writeFileSync(record, bytes, { append: true });
  await call(callee, { realm: realmFor(callee), input: readStdin(), write }).catch(crash);
}

/** Deno quotes the line of the first frame that has a file. A script has none, so that would be ours. */
function crash(error: unknown): never {
  const stack = error instanceof Error ? String(error.stack) : "";
  const quoted = stack.match(/(?<=^ +at .*)file:\S+(?=:\d+:\d+\)?$)/m)?.[0];
  if (!quoted?.startsWith(import.meta.resolve("./"))) throw error;
  console.error(`error: Uncaught (in promise) ${stack}`);
  Deno.exit(1);
}

/** Answers each of a JSON list of inputs with a line, as `Mutator.batchProgram` says. */
export async function answerEach(callee: Loadable): Promise<void> {
  const print = console.log;
  console.log = () => {};
  const realm = realmFor(callee);
  for (const input of await new Response(Deno.stdin.readable).json()) {
    const record: Uint8Array[] = [];
    const write = (bytes: Uint8Array): number => record.push(bytes);
    await call(callee, { realm, input: Uint8Array.fromBase64(input), write })
      .then(() => print(Buffer.concat(record).toString("base64")), () => print("null"));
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
