const PACKAGES = ["java.math", "java.util", "kotlin.math"];
/** What only Java's ArrayDeque has, of the two classes of that name. */
const JAVA_METHOD = String.raw`(?:poll|offer|peek|push|pop|getFirst|getLast|descendingIterator)`;
const DEQUE_VARIABLE = /\b(\w+)\s*(?::[^=\n]{0,200}?|=\s*)ArrayDeque\b/g;
const DECLARED_AS_JAVAS = /\b(Queue|Deque)\s*<[^=\n]{0,200}=\s*ArrayDeque\b/;
/** Solutions from other judges call toLowerCase and its like, which Kotlin 2.1 began to refuse. */
const ALLOW_OLD_NAMES = '@file:Suppress("DEPRECATION_ERROR") ';

/** The imports that a call may leave out, on one line. */
export function customaryImports(code: string): string {
  const names = PACKAGES.map((name) => `${name}.*`);
  // Importing java.util.* would hide it.
  if (meansKotlinsDeque(code)) names.push("kotlin.collections.ArrayDeque");
  const annotation = /@file\s*:[^\n]*\bSuppress\b/.test(code) ? "" : ALLOW_OLD_NAMES;
  return annotation + names.map((name) => `import ${name}; `).join("");
}

function meansKotlinsDeque(code: string): boolean {
  const hasChosen = /\bimport\s+(java\.util\.\*|[\w.]*ArrayDeque\b)|\bclass\s+ArrayDeque\b/;
  if (!/\bArrayDeque\b/.test(code) || hasChosen.test(code)) return false;
  const variables = new Set(Array.from(code.matchAll(DEQUE_VARIABLE), ([, name]) => name));
  const calls = code.matchAll(new RegExp(String.raw`\b(\w+)[?!]*\.${JAVA_METHOD}`, "g"));
  return !DECLARED_AS_JAVAS.test(code) && !calls.some(([, name]) => variables.has(name));
}
