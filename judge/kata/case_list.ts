/** `fixtures/cases.txt`: small cases, each a heading, an input, and `=> ANSWER`. */
import { KataError } from "../support/errors.ts";
import { MIB, readBytes, readText, writeAtomically } from "../support/files.ts";
import { withCommas } from "../support/text.ts";
import { groupNamed, MAX_CASES } from "./case_files.ts";
import type { Case, ListedSource } from "./kata.ts";
import { faultAt, HEADING, type Line, type Section, sectionsOf } from "./sections.ts";

const MAX_LIST_BYTES = 16 * MIB;
const ARROW = /^=>[ \t]?/;

export type ListedCase = Case & { source: ListedSource };

export function readCaseList(file: string): ListedCase[] {
  return parseCaseList(readText(file, MAX_LIST_BYTES), file);
}

export function parseCaseList(text: string, file: string): ListedCase[] {
  const sections = sectionsOf(text, { file, example: "sample/1" });
  if (sections.length > MAX_CASES) {
    throw new KataError(file, `it has over ${withCommas(MAX_CASES)} cases. Keep fewer.`);
  }
  const firstLines = new Map<string, number>();
  return sections.map((section) => {
    const each = caseOf(section, file);
    const first = firstLines.getOrInsert(each.name, section.line);
    if (first === section.line) return each;
    throw faultAt(file, section.line)(
      `${each.name} is also the name on line ${first}. Rename one.`,
    );
  });
}

function caseOf({ name, line, body }: Section, file: string): ListedCase {
  const [, written, rest] = name.match(/^([^/\s]+)((?:\/[^/]+)+)$/) ?? [];
  if (!written) {
    throw faultAt(file, line)(`"${name}" is not GROUP/CASE. Write a name such as secret/empty.`);
  }
  const [arrow, second] = body.filter(({ text }) => ARROW.test(text));
  if (second) {
    throw faultAt(file, second.number)(
      `${name} has its answer on line ${arrow.number}. Begin the next case with "--- GROUP/CASE", ` +
        "or put a backslash before this line if it is data.",
    );
  }
  const at = arrow ? body.indexOf(arrow) : body.length;
  const input = withoutLastBlanks(body.slice(0, at));
  const source: ListedSource = {
    kind: "listed",
    file,
    line,
    input: textOf(input),
    answerLine: arrow?.number ?? line + input.length + 1,
  };
  if (arrow) {
    const start = arrow.text.replace(ARROW, "");
    const later = textOf(withoutLastBlanks(body.slice(at + 1)));
    source.expected = start.trim() ? `${start}\n${later}` : later;
  }
  const group = groupNamed(written);
  return { name: group + rest, group, source };
}

function withoutLastBlanks(lines: Line[]): Line[] {
  return lines.slice(0, lines.findLastIndex(({ text }) => text.trim() !== "") + 1);
}

function textOf(lines: Line[]): string {
  return lines.map(({ text }) => `${text.replace(/^\\/, "")}\n`).join("");
}

/** The reverse of `textOf`. */
function linesOf(text: string): string[] {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  return lines.map((line, index) => {
    const isLastBlank = index === lines.length - 1 && line.trim() === "";
    const isMarkup = HEADING.test(line) || ARROW.test(line) || line.startsWith("\\");
    return isLastBlank || isMarkup ? `\\${line}` : line;
  });
}

function answerLines(answer: string): string[] {
  const lines = linesOf(answer);
  return lines.length === 1 && answer.trim()
    ? [`=> ${answer.replace(/\n$/, "")}`]
    : ["=>", ...lines];
}

export interface Listing {
  name: string;
  input: string;
  expected?: string;
}

/** A case as `cases.txt` holds it. */
export function listingOf({ name, input, expected }: Listing): string {
  const answer = expected === undefined ? [] : answerLines(expected);
  return `${[`--- ${name}`, ...linesOf(input), ...answer].join("\n")}\n`;
}

/** Adds a case at the end, and returns the number of its first line. */
export function appendCase(file: string, listing: Listing): number {
  const text = readText(file).replace(/(^|\n)\s*$/, "");
  const before = text && `${text}\n\n`;
  rewrite(file, before + listingOf(listing));
  return before.split("\n").length;
}

/** Gives the case called `name` the answer that it lacks. */
export function insertAnswer(
  file: string,
  { name, answer }: { name: string; answer: string },
): void {
  const source = readCaseList(file).find((each) => each.name === name)?.source;
  if (!source || source.expected !== undefined) {
    throw new KataError(file, `${name} was edited meanwhile. Run this again.`);
  }
  const lines = readText(file).replace(/\n?$/, "\n").split("\n");
  rewrite(
    file,
    lines.toSpliced(source.answerLine - 1, 0, answerLines(answer).join("\n")).join("\n"),
  );
}

/** With the line ends that the file has. */
function rewrite(file: string, text: string): void {
  const saved = readBytes(file);
  const isCrlf = saved[saved.indexOf(10) - 1] === 13;
  writeAtomically(file, isCrlf ? text.replaceAll("\n", "\r\n") : text);
}
