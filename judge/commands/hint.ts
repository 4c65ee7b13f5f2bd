import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { namedKata } from "../cli/named_kata.ts";
import type { KataFiles } from "../kata/kata.ts";
import { type Help, helpSoFar, revealEditorial, revealHint } from "../practice/hints.ts";
import { explanationLines, hintLines, referenceLines } from "../report/help.ts";
import { type KataScreen, suggested } from "../report/next_steps.ts";
import { print, printJson } from "../report/output.ts";
import { paragraphs } from "../report/table.ts";
import { screenOf } from "../report/terminal.ts";
import { warner } from "../report/warner.ts";
import { UserError } from "../support/errors.ts";
import { counted } from "../support/text.ts";

export const command = defineCommand({
  usage: "hint KATA",
  about: "Gives the next hint. Once the kata is solved, it shows the editorial and a solution.",
  flags: {
    number: { value: "N", range: [1, 1000], short: "n", help: "show this hint" },
    editorial: { help: "show the explanation now" },
    solution: { help: "show the model solution now" },
    lang: { value: "LANG", help: "the model's language; by default that of your attempt" },
    ...JSON_FLAG,
  },
  async run({ args: [query], flags, context }) {
    const kata = await namedKata(query, context);
    const warn = warner(context);
    let isRemembered = true;
    const forget = (text: string): void => (isRemembered = false, warn(text));
    const options = { context, lang: flags.lang, warn: forget };
    const before = await helpSoFar(kata, options);
    const { hintCount } = before;
    if (flags.number && flags.number > hintCount) {
      const has = `${kata.name} has ${counted(hintCount, "hint")}`;
      throw new UserError(`There is no hint ${flags.number}: ${has}. Leave out --number.`);
    }
    const isAsked = flags.editorial || flags.solution;
    const hasNext = !isAsked && before.hints.length < hintCount;
    const number = flags.number ?? (hasNext ? before.hints.length + 1 : undefined);
    let help = before;
    if (isAsked) help = await revealEditorial(kata, options);
    else if (number) help = await revealHint(kata, { ...options, upTo: number });
    if (flags.json) {
      return printJson({ kata: kata.name, hint: number ? help.hints[number - 1] : null, ...help });
    }
    const screen = { ...screenOf(context), query };
    const isAllOpen = help.isOpen && !isAsked && !number;
    const numbers = number ? [number] : help.isOpen ? [] : help.hints.map((_, at) => at + 1);
    print(...paragraphs([
      ...numbers.map((number) => hintLines(help, { ...screen, number })),
      flags.editorial || isAllOpen ? explanationLines(help, screen) : [],
      flags.solution || isAllOpen ? referenceLines(help, screen) : [],
      help.isOpen ? [] : whatIsLeft(help, { ...screen, isRemembered, files: kata.files }),
    ]));
  },
});

function whatIsLeft(
  { hints, hintCount }: Help,
  { isRemembered, files, ...screen }: KataScreen & { isRemembered: boolean; files: KataFiles },
): string[] {
  const next = isRemembered ? "hint KATA" : `hint KATA --number ${hints.length + 1}`;
  if (hints.length < hintCount) return [`Next hint:  ${suggested(next, screen)}`];
  const lines = [hintCount === 0 ? "This kata has no hints." : "There are no more hints."];
  const reveal = (flag: string): string => suggested(`hint KATA ${flag}`, screen);
  if (files.editorial) lines.push(`Read the editorial:  ${reveal("--editorial")}`);
  if (files.solution) lines.push(`Read the solution:   ${reveal("--solution")}`);
  return lines;
}
