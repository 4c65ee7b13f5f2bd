import * as v from "valibot";
import { KataError, messageOf } from "./errors.ts";
import { MIB, readText } from "./files.ts";
import { didYouMean } from "./suggest.ts";

/** Reads a JSON file that people write, with errors that name the key or line, and the fix. */
export function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>): T {
  const value = parse(path, readText(path, MIB));
  if (Array.isArray(value)) throw new KataError(path, "it must hold an object, {...}, not a list.");
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new KataError(path, explain(result.issues[0]));
}

/** An object that refuses unknown keys, and suggests the key that was meant. */
export function closedObject<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const keys = Object.keys(entries);
  return v.strictObject(entries, (issue) => {
    if (issue.expected === "Object") return "must be an object, {...}";
    if (issue.expected !== "never") return "is missing. Add it.";
    const suggestion = didYouMean(String(issue.input), keys);
    return `is not a known key.${suggestion || ` The keys are ${keys.join(", ")}.`}`;
  });
}

function explain(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue);
  const subject = key === null ? "it" : `"${key}"`;
  const type = issue.type === "array" ? "list" : issue.type;
  const rule = issue.message.startsWith("Invalid ") ? `must be a ${type}` : issue.message;
  return /[.?]$/.test(rule) ? `${subject} ${rule}` : `${subject} ${rule}, not ${issue.received}.`;
}

const STRING = /"(?:[^"\\\n]|\\.)*"/g;
const SLIPS: [RegExp, string][] = [
  [/\/[/*]/, "JSON has no comments. Remove it."],
  [/,\s*[}\]]/, "JSON allows no comma after the last item. Remove it."],
  [/['“”‘’]/, 'JSON needs straight double quotes, ".'],
  [/```/, "there is a Markdown fence. Remove it, and the one at the end."],
  [
    /\b(?!true\b|false\b|null\b)[A-Za-z]\w*/,
    "a word has no double quotes around it. Add them, or write a number.",
  ],
  [/\u00a0/, "there is a no-break space. Type a plain space instead."],
];

function parse(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === "") throw new KataError(path, "it is empty. Write {} or remove the file.");
    const outsideStrings = text.replace(STRING, (found) => "0".repeat(found.length));
    for (const [pattern, advice] of SLIPS) {
      const at = outsideStrings.search(pattern);
      if (at < 0) continue;
      throw new KataError(path, `line ${text.slice(0, at).split("\n").length}: ${advice}`);
    }
    throw new KataError(path, `it is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
}
