/** The npm packages that a call may use without importing them. */
import type { Context } from "../../support/context.ts";
import type * as Bundling from "./library_bundle.ts";

export const STRUCTURE = /(?:Min|Max)?(?:PriorityQueue|Heap)|Queue|Deque/;

/** `code` is `text` without comments and strings. */
export function librariesNamed(text: string, code: string): string[] {
  const requires = (name: string): boolean =>
    new RegExp(String.raw`\brequire\(\s*["']${name}["']`).test(text);
  const isOwn = (name: string): boolean =>
    new RegExp(
      String.raw`\b(class|function|interface|type|const|let|var|as)\s+${name}\b|` +
        String.raw`\bimport\b[^;"]{0,200}\b${name}\b`,
    ).test(code);
  const structures = new Set(code.match(new RegExp(`(?<![\\w$.])(${STRUCTURE.source})\\b`, "g")));
  // A bare `_` is far more often an unused parameter.
  const usesLodash = /(?<![\w$]|[^.]\.)_(\.\w+)?\(|\b_\.\w+\s*[,;)]|\}\s*=\s*_\b/.test(code) &&
    !/^(const|let|var|function|import)\s+(\* as )?_\b/m.test(code);
  const usesStructures = [...structures].some((name) => !isOwn(name));
  return [
    ...usesLodash || requires("lodash") ? ["lodash"] : [],
    ...usesStructures || requires("@datastructures-js/[\\w-]+") ? ["datastructures"] : [],
    ...(usesStructures || requires("@datastructures-js/priority-queue")) && hasOlderQueue(code)
      ? ["older_queue"]
      : [],
  ];
}

/**
 * Version 5 of the priority queue wraps each item as `{ element, priority }`. In version 6, an item
 * with such fields of its own would need a function in the queue's constructor.
 */
function hasOlderQueue(code: string): boolean {
  const made = Array.from(
    code.matchAll(/\bnew (Min|Max|)PriorityQueue(?:<[^(]*>)?\(\s*(\)|\{\s*\w+|)/g),
  );
  if (made.length === 0 || made.some(([, , given]) => given === "")) return false;
  const hasOwnField =
    /(?<![.\w])(element|priority)\s*:(?![^{}]*\}\s*=[^=>])|\.(element|priority)\s*=[^=]/;
  return made.some(([, kind, given]) => given.endsWith("priority") || (!kind && given !== ")")) ||
    (/\.element\b|\{\s*element\b|\)\.priority\b/.test(code) && !hasOwnField.test(code));
}

/**
 * The path of a script for each library that the attempt names. One that cannot be downloaded is
 * left out, since the name may be the attempt's own after all; if not, its crash gets advice.
 */
export async function libraryScripts(
  text: string,
  { code, context }: { code: string; context: Context },
): Promise<string[]> {
  const scripts = await Promise.all(
    librariesNamed(text, code).map(async (name) => {
      const bundling: typeof Bundling = await import(import.meta.resolve("./library_bundle.ts"));
      return await bundling.libraryBundle(name, context) ?? [];
    }),
  );
  return scripts.flat();
}
