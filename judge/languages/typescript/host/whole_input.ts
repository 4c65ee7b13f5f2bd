/**
 * The usual ways for a program to read all of its input at once, for a context that has nothing of
 * Deno's. Each stand-in allows one use, and ends the process at any other.
 */
import { leave } from "./bare_context.ts";

type Traps = ProxyHandler<() => void>;

function allowing(traps: Traps, target: object = {}): object {
  const handler = new Proxy(traps, { get: (_, trap: keyof Traps) => traps[trap] ?? leave });
  return new Proxy(target as () => void, handler);
}

function holding(members: Record<string, unknown>): object {
  return allowing({
    get: (_, name) => Object.hasOwn(members, name) ? members[String(name)] : leave(),
  });
}

function callable(work: (...args: unknown[]) => unknown): object {
  return allowing({ apply: (_, __, args) => work(...args) }, () => {});
}

function isUtf8(encoding: unknown): boolean {
  return encoding === "utf8" || encoding === "utf-8";
}

export interface WholeInput {
  /** The exports of `node:fs`. */
  fs: Record<string, unknown>;
  require: object;
  globals: Record<string, unknown>;
}

/** `resolved` makes a promise of the attempt's own context. */
export function wholeInput(input: Uint8Array, resolved: (text: string) => unknown): WholeInput {
  let isRead = false;
  const read = (): string => {
    if (isRead || input[0] === 0xef) leave();
    isRead = true;
    return new TextDecoder().decode(input);
  };
  const readFileSync = callable((file, encoding) => {
    if (file !== 0 && file !== "../stdin") leave();
    const text = read();
    if (encoding !== undefined) return isUtf8(encoding) ? text : leave();
    const toString = callable((as = "utf8", ...range) =>
      isUtf8(as) && !range.length ? text : leave()
    );
    return holding({ toString });
  });
  const fs = holding({ readFileSync });
  const readable = allowing({});
  const Response = allowing({
    construct: (_, [body, ...rest]) =>
      body === readable && !rest.length
        ? holding({ text: callable(() => resolved(read())) })
        : leave(),
  }, class {});
  return {
    fs: { default: fs, readFileSync },
    require: callable((name) => name === "fs" || name === "node:fs" ? fs : leave()),
    globals: { Response, Deno: holding({ stdin: holding({ readable }) }) },
  };
}
