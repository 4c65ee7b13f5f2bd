/** `cases.txt` and `slips.txt` are both a run of sections, each under a line `--- name`. */
import { KataError } from "../support/errors.ts";

export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
}

export interface Section {
  name: string;
  /** The number of its heading. */
  line: number;
  body: Line[];
}

/** A row of dashes is no heading, since it may be a case's data. */
export const HEADING: RegExp = /^---(?=[\s\w]|$)/;

export function faultAt(file: string, line: number): (problem: string) => KataError {
  return (problem) => new KataError(file, `line ${line}: ${problem}`);
}

/** `text` has LF line ends. `example` is a name to show in messages. */
export function sectionsOf(
  text: string,
  { file, example }: { file: string; example: string },
): Section[] {
  const sections: Section[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const number = index + 1;
    if (HEADING.test(line)) {
      const name = line.slice(3).trim();
      if (!name) throw faultAt(file, number)(`this heading has no name. Write "--- ${example}".`);
      sections.push({ name, line: number, body: [] });
    } else if (sections.length > 0) sections.at(-1)!.body.push({ text: line, number });
    else if (line.trim()) {
      throw faultAt(file, number)(
        `this stands under no heading. Put a line such as "--- ${example}" above it.`,
      );
    }
  }
  return sections;
}
