/** Makes a kata of a problem as the Competitive Companion browser extension sends it. */
import { join } from "node:path";
import * as v from "valibot";
import { fenced } from "../../formats/kattis/markup.ts";
import { importedFolder } from "../../kata/imported.ts";
import { MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS } from "../../kata/settings.ts";
import type { Context } from "../../support/context.ts";
import { ignoringErrors, UserError } from "../../support/errors.ts";
import { isFile, readText } from "../../support/files.ts";
import { stemOf } from "./companion_name.ts";
import { Draft } from "./draft.ts";
import { nameTaken } from "./slug.ts";

const MAX_TESTS = 1000;
const SHOWN_EXAMPLES = 10;
const SHOWN_CHARACTERS = 4096;
/** The extension sends no tolerance. Most sites allow an error in this decimal place. */
const USUAL_PLACES = 6;

const text = v.pipe(v.string("must be text"), v.maxLength(2000, "is too long"));
const label = v.pipe(
  text,
  v.check((name) => !/^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(name.trim()), "must not be a path"),
);
const stream = v.nullish(v.object({ type: v.string() }));

const problemSchema = v.object({
  name: v.pipe(label, v.trim(), v.nonEmpty("must not be empty")),
  group: v.nullish(label, ""),
  url: v.nullish(text, ""),
  interactive: v.nullish(v.boolean("must be true or false"), false),
  // The extension sends null for a limit that it could not read on the page.
  memoryLimit: v.nullish(v.number("must be a number of MB")),
  timeLimit: v.nullish(v.number("must be a number of milliseconds")),
  tests: v.pipe(
    v.array(v.object({ input: v.string("must be text"), output: v.string("must be text") })),
    v.maxLength(MAX_TESTS, `must be at most ${MAX_TESTS}`),
  ),
  input: stream,
  output: stream,
  languages: v.fallback(v.nullish(v.object({ java: v.object({ taskClass: text }) })), undefined),
  batch: v.nullish(v.object({ id: text, size: v.number("must be a number") })),
});

export type CompanionProblem = v.InferOutput<typeof problemSchema>;

export function parseProblem(body: string): CompanionProblem {
  const value: unknown = ignoringErrors(() => JSON.parse(body));
  if (value === undefined) throw new UserError("the body is not JSON");
  const result = v.safeParse(problemSchema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const rule = issue.message.startsWith("Invalid ") ? "is missing or malformed" : issue.message;
  throw new UserError(`"${v.getDotPath(issue) ?? "the problem"}" ${rule}`);
}

/** Saves `problem` under a free name. One that came before is found again, and left as it is. */
export function saveProblem(
  problem: CompanionProblem,
  context: Context,
): { name: string; isNew: boolean } {
  const heading = headingOf(problem);
  for (let number = 1;; number++) {
    const name = stemOf(problem) + (number > 1 ? `-${number}` : "");
    const statement = join(importedFolder(context), name, "README.md");
    if (isFile(statement) && readText(statement).startsWith(heading)) return { name, isNew: false };
    if (nameTaken(name, context)) continue;
    using draft = new Draft(name, context);
    Deno.mkdirSync(draft.pathFor("fixtures"));
    for (const [file, content] of Object.entries(filesOf(problem))) {
      Deno.writeTextFileSync(draft.pathFor(file), content);
    }
    draft.publish();
    return { name, isNew: true };
  }
}

/** What a user has to know before judging it here. */
export function caveatOf(
  { interactive, tests, input, output }: CompanionProblem,
): string | undefined {
  if (interactive) {
    return "It is interactive, and its interactor is not public. Write an interact.ts to judge it.";
  }
  if (tests.length === 0) return "It came without samples. Add some to its fixtures folder.";
  if ((input?.type ?? "stdin") !== "stdin" || (output?.type ?? "stdout") !== "stdout") {
    return "Its site uses files. Here it reads standard input and writes standard output.";
  }
}

/** The most decimal places in a number of the samples' answers: 0 if none is a real number. */
export function decimalPlaces({ tests, interactive }: CompanionProblem): number {
  return (interactive ? [] : tests).flatMap(({ output }) => output.split(/\s+/))
    .map((token) => token.match(/^[-+]?\d+\.(\d+)(e[-+]?\d+)?$/i)?.[1].length ?? 0)
    .reduce((most, places) => Math.max(most, places), 0);
}

function headingOf({ name, group, url }: CompanionProblem): string {
  const link = /^https?:\/\//i.test(url)
    ? URL.parse(url)?.href.replace(/[<> ]/g, encodeURIComponent)
    : "";
  const source = `From ${asText(group) || "Competitive Companion"}.`;
  return `# ${asText(name)}\n\n${source}${link ? ` The statement is at <${link}>.` : ""}\n\n`;
}

/** On one line, and with nothing that Markdown would act on. */
function asText(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim().replace(/[\\`*_<>[\]&#$~]/g, "\\$&");
}

function filesOf(problem: CompanionProblem): Record<string, string> {
  const { interactive, timeLimit, memoryLimit } = problem;
  const within = (limit: number | null | undefined, most: number): number | undefined =>
    limit && limit >= 1 ? Math.min(Math.ceil(limit), most) : undefined;
  const tolerance = Number(`1e-${USUAL_PLACES}`);
  const settings = {
    version: 1,
    tags: ["companion", ...interactive ? ["interactive"] : []],
    timeLimitMs: within(timeLimit, MAX_TIME_LIMIT_MS),
    memoryLimitMb: within(memoryLimit, MAX_MEMORY_LIMIT_MB),
    // Fewer places are often a format that the statement demands, as with money.
    compare: decimalPlaces(problem) >= USUAL_PLACES ? { tolerance } : undefined,
  };
  const examples = problem.tests.slice(0, SHOWN_EXAMPLES)
    .filter(({ input, output }) => input.length + output.length <= SHOWN_CHARACTERS)
    .map(({ input, output }) => `Input:${fenced(input, "input")}Output:${fenced(output, "output")}`)
    .join("");
  const statement = [caveatOf(problem), examples && `## Examples\n\n${examples}`];
  // An interactive problem's samples are two halves of a dialogue, and no cases.
  const fixtures = (interactive ? [] : problem.tests).flatMap(({ input, output }, index) => [
    [`fixtures/sample/${index + 1}.in`, input],
    [`fixtures/sample/${index + 1}.out`, output],
  ]);
  return {
    "README.md": headingOf(problem) + statement.filter(Boolean).join("\n\n"),
    "kata.json": JSON.stringify(settings, null, 2) + "\n",
    ...Object.fromEntries(fixtures),
  };
}
