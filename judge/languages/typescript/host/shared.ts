/**
 * The process that a `WarmPool` keeps. It answers one input a line, each in a new context, with
 * the same code that a fresh process runs. At anything out of the ordinary it just ends.
 */
import { stripTypeScriptTypes } from "node:module";
import vm from "node:vm";
import type { WarmReply } from "../../../process/replies.ts";
import { guard, leave, newGlobal } from "./bare_context.ts";
import { type Attempt, call, type Realm } from "./call.ts";
import type { Job } from "./job.ts";
import type * as Nodes from "./node_classes.ts";
import { readLines, reply } from "./streams.ts";

export interface SharedJob {
  /** A script's value is a function that runs the attempt, and returns what it defines. */
  kind: "script" | "module" | "typescript";
  source: string;
  job: Job;
}

const GARBAGE_BYTES = 8 * 2 ** 20;

const { kind, source, job }: SharedJob = JSON.parse(readLines());
const withoutTypes = (source: string): string =>
  stripTypeScriptTypes(source, { mode: "transform" });
const attemptCode = kind === "typescript" ? withoutTypes(source) : source;
const libraryCode = new Map<string, string>();

/** A function that answers one input, in a context that nothing has run in. */
async function prepare(): Promise<(input: string) => Promise<string>> {
  const context = newGlobal();
  const escapes = { importModuleDynamically: leave, initializeImportMeta: leave };
  const modules = new Map<string, vm.SourceTextModule>();
  const ownModule = (identifier: string): vm.SourceTextModule =>
    modules.getOrInsertComputed(identifier, () => {
      const code = libraryCode.getOrInsertComputed(
        identifier,
        () => withoutTypes(Deno.readTextFileSync(new URL(identifier))),
      );
      return new vm.SourceTextModule(code, { context, identifier });
    });
  const evaluate = async <T>(module: vm.SourceTextModule): Promise<T> => {
    await module.link((specifier, { identifier }) => {
      if (specifier === "@judge") return ownModule(import.meta.resolve(specifier));
      return modules.has(identifier) ? ownModule(new URL(specifier, identifier).href) : leave();
    });
    await module.evaluate();
    return module.namespace as T;
  };
  const nodes = ownModule(import.meta.resolve("./node_classes.ts"));
  const { nodeClassesFor } = await evaluate<typeof Nodes>(nodes);
  const realm = Object.assign(context, nodeClassesFor(job)) as unknown as Realm;
  guard(context);
  const load = (): Promise<Attempt> =>
    kind === "script"
      ? new vm.Script(attemptCode, escapes).runInContext(context)()
      : evaluate(new vm.SourceTextModule(attemptCode, { context, ...escapes }));
  return async (input) => {
    const record: Uint8Array[] = [];
    const write = (bytes: Uint8Array): number => record.push(bytes);
    await call({ ...job, load }, { realm, input: Uint8Array.fromBase64(input), write });
    // A process runs what its promises have left to do, and fails on a rejection that nobody took.
    await new Promise((wake) => setImmediate(wake));
    return Buffer.concat(record).toString("base64");
  };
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

let answer = await prepare();
let restingBytes = heldBytes();
reply("ready");
for (let line; (line = readLines()); answer = await prepare()) {
  const before = cpuMs();
  const record = await answer(JSON.parse(line));
  const memoryKb = process.resourceUsage().maxRSS;
  reply({ record, cpuMs: cpuMs() - before, memoryKb } satisfies WarmReply);
  if (heldBytes() <= restingBytes + GARBAGE_BYTES) continue;
  (globalThis as { gc?(): void }).gc?.();
  // A context that has run a module is never freed, and must not bring on a collection every time.
  restingBytes = heldBytes();
}
