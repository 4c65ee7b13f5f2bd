/**
 * A new V8 context that code cannot tell from a fresh Deno process. It has the language's own
 * built-ins. Whatever Deno adds to those, or changes in them, is found by comparing the two, and
 * becomes a tripwire: touching it ends this process, and the case goes to a real one.
 */
import vm from "node:vm";

type Holder = Record<PropertyKey, unknown>;
/** The properties that lead from the global object to a difference. */
type Path = PropertyKey[];

/** What `node_globals.ts` gives an attempt that names them. */
const NODE_GLOBALS = ["require", "module", "exports", "__filename", "__dirname"];
/** Built-ins that the comparison cannot fault, but that reach past the call or the context. */
const OUT_OF_REACH: Path[] = [
  // Work that would outlast the case, and the collector's timing.
  ["Atomics"],
  ["FinalizationRegistry"],
  ["WeakRef"],
  ["WebAssembly"],
  // The global object as a whole, and stack traces, which name other files here.
  ["globalThis"],
  ["Error", "prepareStackTrace"],
  ...NODE_GLOBALS.map((name) => [name]),
];
const PRINTERS = ["log", "info", "debug"] as const;

export function leave(): never {
  Deno.exit(0);
}

const TRIPWIRE: PropertyDescriptor = { get: leave, set: leave, configurable: true };
const GUARDED = differences(globalThis, { bare: newGlobal(), path: [], seen: new Set() })
  .filter(([name]) => name !== "console").concat(OUT_OF_REACH);
/** Run in the context, so that nothing of this realm is left in the attempt's hands. */
const WRAPPER = new vm.Script("(print) => (...values) => { print(values); }");

export function newGlobal(): Holder {
  return vm.createContext(vm.constants.DONT_CONTEXTIFY) as Holder;
}

/** Call after the judge's own code has been loaded into the context, and before the attempt. */
export function guard(global: Holder): void {
  const quiet = global.console as Holder;
  const wrap = WRAPPER.runInContext(global);
  for (const name of Reflect.ownKeys(console)) Reflect.defineProperty(quiet, name, TRIPWIRE);
  for (const name of PRINTERS) {
    const value = wrap(print);
    Reflect.defineProperty(quiet, name, { value, writable: true });
  }
  const holders = GUARDED.map((path) =>
    path.slice(0, -1).reduce<Holder>((holder, key) => holder[key] as Holder, global)
  );
  GUARDED.forEach((path, at) => {
    // What cannot be redefined is guarded by way of the global that leads to it.
    if (Reflect.defineProperty(holders[at], path.at(-1)!, TRIPWIRE)) return;
    Object.defineProperty(global, path[0], TRIPWIRE);
  });
}

function print(values: unknown[]): void {
  try {
    console.log(...values);
  } catch {
    leave();
  }
}

function differences(
  real: object,
  { bare, path, seen }: { bare: object; path: Path; seen: Set<object> },
): Path[] {
  if (seen.has(real)) return [];
  seen.add(real);
  const keys = new Set([...Reflect.ownKeys(real), ...Reflect.ownKeys(bare)]);
  // Deno's global object also inherits names, such as `addEventListener`.
  for (let above = real; path.length === 0 && above !== Object.prototype;) {
    Reflect.ownKeys(above).forEach((key) => keys.add(key));
    above = Object.getPrototypeOf(above);
  }
  return [...keys].flatMap((key) => {
    const [here, there] = [real, bare].map((holder) =>
      Object.getOwnPropertyDescriptor(holder, key)
    );
    if (describe(here) !== describe(there) || !here) return [[...path, key]];
    if (Object(here.value) !== here.value) return [];
    return differences(here.value, { bare: there!.value, path: [...path, key], seen });
  });
}

function describe(property: PropertyDescriptor | undefined): string {
  const parts = [property?.value, property?.get, property?.set, property?.writable];
  return parts.map((part) => {
    if (typeof part === "function") return Function.prototype.toString.call(part);
    return typeof part === "object" ? "object" : String(part);
  }).join();
}
