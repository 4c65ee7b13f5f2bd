/**
 * The process that a `WarmPool` keeps. It answers one input a line, each in a new context, with
 * the same code that a fresh process runs. At anything out of the ordinary it just ends.
 */
import vm from "node:vm";
import type { WarmReply } from "../../../process/replies.ts";
import { guard, leave, newGlobal } from "./bare_context.ts";
import { type Attempt, call, type Realm } from "./call.ts";
import type { Job } from "./job.ts";
import type * as Nodes from "./node_classes.ts";
import { readLines, reply } from "./streams.ts";
import { wholeInput } from "./whole_input.ts";

export interface SharedJob {
  /** A script's value is a function that runs the attempt, and returns what it defines. */
  script?: string;
  /** Without one, the attempt is a program. */
  job?: Job;
  /** Whether it has been given Node's `require`. */
  mayRequire: boolean;
}

const GARBAGE_BYTES = 8 * 2 ** 20;

/** `files` holds the attempt's module and the judge's own, without their types. */
const { script, job, mayRequire, files }: SharedJob & { files: Record<string, string> } = JSON
  .parse(readLines());

/** A function that answers one input, in a context that nothing has run in. */
async function prepare(): Promise<(input: Uint8Array) => Promise<string>> {
  const context = newGlobal();
  const escapes = { importModuleDynamically: leave, initializeImportMeta: leave };
  const modules = new Map<string, vm.Module>();
  const moduleOf = (specifier: string): vm.Module => {
    const identifier = specifier.replace(/.*\//, "").replace(/ts$/, "js");
    return modules.getOrInsertComputed(
      identifier,
      () =>
        new vm.SourceTextModule(files[identifier] ?? leave(), { context, identifier, ...escapes }),
    );
  };
  const evaluate = async <T>(module: vm.Module, fs?: vm.Module): Promise<T> => {
    await module.link((specifier, importer) => {
      if (importer.identifier !== "attempt.js") return moduleOf(specifier);
      if (specifier === "@judge") return moduleOf("mod.ts");
      return /^(node:)?fs$/.test(specifier) && fs ? fs : leave();
    });
    await module.evaluate();
    return module.namespace as T;
  };
  const load = (fs?: vm.Module): Promise<Attempt> =>
    script
      ? new vm.Script(script, escapes).runInContext(context)()
      : evaluate(moduleOf("attempt.js"), fs);

  if (job) {
    const { nodeClassesFor } = await evaluate<typeof Nodes>(moduleOf("node_classes.ts"));
    const realm = Object.assign(context, nodeClassesFor(job)) as unknown as Realm;
    guard(context);
    return async (input) => {
      const record: Uint8Array[] = [];
      const write = (bytes: Uint8Array): number => record.push(bytes);
      await call({ ...job, load }, { realm, input, write });
      return Buffer.concat(record).toString("base64");
    };
  }
  const Promised = context.Promise as PromiseConstructor;
  const resolved = Promised.resolve.bind(Promised);
  guard(context);
  return async (input) => {
    const { fs, require, globals } = wholeInput(input, resolved);
    for (const [name, value] of Object.entries({ ...globals, ...mayRequire && { require } })) {
      Object.defineProperty(context, name, { get: () => value, set: leave });
    }
    const fill = (): void => Object.entries(fs).forEach((pair) => module.setExport(...pair));
    const module: vm.SyntheticModule = new vm.SyntheticModule(Object.keys(fs), fill, { context });
    await load(module);
    return "";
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
  const record = await answer(Uint8Array.fromBase64(line.trim().slice(1, -1)));
  // A process runs what its promises have left to do, and fails on a rejection that nobody took.
  await new Promise((wake) => setImmediate(wake));
  const memoryKb = process.resourceUsage().maxRSS;
  reply({ record, cpuMs: cpuMs() - before, memoryKb } satisfies WarmReply);
  if (heldBytes() <= restingBytes + GARBAGE_BYTES) continue;
  (globalThis as { gc?(): void }).gc?.();
  // A context that has run a module is never freed, and must not bring on a collection every time.
  restingBytes = heldBytes();
}
