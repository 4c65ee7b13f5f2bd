import { dirname, resolve } from "node:path";
import MarkdownIt from "markdown-it";
import { typedIn } from "../../engine/case_data.ts";
import type { Case } from "../../kata/kata.ts";
import { withLine } from "../../languages/hook_protocol.ts";
import { InputMismatch } from "../../signature/read_fields.ts";
import { ignoringErrors } from "../../support/errors.ts";
import { isFile, readText } from "../../support/files.ts";
import { counted, encode } from "../../support/text.ts";
import { isPackage, type Subject } from "../subject.ts";

interface Block {
  text: string;
  line: number;
}

export interface Example {
  input?: Block;
  output?: Block;
}

interface Sample {
  name: string;
  input: string;
  expected?: string;
}

/** The statement's `input` and `output` blocks, paired up, and the pictures that it shows. */
export function readStatement(markdown: string): { examples: Example[]; pictures: Block[] } {
  const examples: Example[] = [];
  const pictures: Block[] = [];
  for (const { type, info, content, map, children } of new MarkdownIt().parse(markdown, {})) {
    const line = (map?.[0] ?? 0) + 1;
    for (const child of children ?? []) {
      if (child.type === "image") pictures.push({ text: String(child.attrGet("src")), line });
    }
    const role = type === "fence" && info.trim().split(/\s/)[0].toLowerCase();
    const last = examples.at(-1);
    if (role === "input") examples.push({ input: { text: content, line } });
    else if (role !== "output") continue;
    else if (last && !last.output) last.output = { text: content, line };
    else examples.push({ output: { text: content, line } });
  }
  return { examples, pictures };
}

export async function checkStatement(subject: Subject): Promise<string | void> {
  const { kata, code, findings, cases } = subject;
  const file = kata.files.statement;
  if (!file || isPackage(kata)) {
    return findings.add("skipped", kata.folder, "a package's statement is not checked.");
  }
  const problem = (line: number, message: string): void =>
    findings.add("problem", { file, line }, message);
  const markdown = readText(file);
  if (markdown.trim() === "") return problem(1, "it is empty. Write the statement.");
  const { examples, pictures } = readStatement(markdown);
  for (const { text, line } of pictures) {
    if (/^[a-z]+:/i.test(text) || isFile(resolve(dirname(file), unescaped(text)))) continue;
    problem(line, `the picture ${text} is missing. Add it to the kata's folder.`);
  }
  if (!kata.grader.assess) return "a dialogue is not compared";
  if (examples.length === 0) {
    const message = "it has no examples to compare. Fence them as ```input and ```output.";
    return findings.add("skipped", file, message);
  }
  // `cases` knows of answers that were written in this run; `kata.cases`, of invalid inputs too.
  const samples = kata.cases.filter(({ group }) => group === "sample")
    .flatMap((each) => sampleOf(cases.find(({ name }) => name === each.name) ?? each));
  const unshown = new Set(samples);
  for (const { input, output } of examples) {
    if (!input) {
      problem(output!.line, "this output follows no input block. Add one, or fence it as text.");
      continue;
    }
    // An example in call notation may show a sample that is kept as the kata's own text.
    const written = samples.find((each) => isSame(each.input, input.text));
    const typed = written ? undefined : await typedIn(encode(input.text), code).catch(unlessMisfit);
    const sample = written ?? samples.find((each) => typed && isSame(each.input, typed.input));
    if (!sample) {
      problem(input.line, "this example is no sample's input. Correct it, or add it as a sample.");
      continue;
    }
    unshown.delete(sample);
    const points = kata.grader.scorer && output &&
      await code.score({ input: sample.input, answer: output.text });
    if (output && typeof points === "object") {
      problem(output.line, `the scorer refuses this output (${withLine(points)}). Correct it.`);
    }
    if (sample.expected === undefined) continue;
    if (!output) problem(input.line, "this example has no output block. Add one after it.");
    else if (
      !isSame(sample.expected, await typed?.answer(output.text).catch(unlessMisfit) ?? output.text)
    ) {
      problem(output.line, `this output differs from the answer of ${sample.name}. Correct one.`);
    }
  }
  for (const { name } of unshown) {
    findings.add("advice", file, `${name} is not among its examples. Show it, or make it secret.`);
  }
  return counted(examples.length, "example");
}

function unlessMisfit(error: unknown): undefined {
  if (!(error instanceof InputMismatch)) throw error;
}

function sampleOf({ name, source }: Case): Sample[] {
  if (source.kind === "generated") return [];
  const read = source.kind === "files" ? (path: string) => readText(path) : String;
  return [{ name, input: read(source.input), expected: source.expected && read(source.expected) }];
}

/** Editors and formatters strip blanks from the ends of a statement's lines. */
function isSame(saved: string, shown: string): boolean {
  const trimmed = (text: string): string =>
    text.split("\n").map((line) => line.trimEnd()).join("\n").trimEnd();
  return trimmed(saved) === trimmed(shown);
}

function unescaped(link: string): string {
  const [path] = link.split(/[?#]/);
  return ignoringErrors(() => decodeURIComponent(path)) ?? path;
}
