import { basename, dirname, join, resolve } from "node:path";
import { type Handout, handoutOf } from "../author/handout/handout_of.ts";
import { harmless } from "../check/visible.ts";
import { type Command, defineCommand, JSON_FLAG, SANDBOX_FLAG } from "../cli/command.ts";
import { KataCode } from "../engine/kata_code.ts";
import { bareName } from "../kata/aliases.ts";
import { textLines } from "../report/failure.ts";
import { suggested } from "../report/next_steps.ts";
import { note } from "../report/note.ts";
import { print, printJson } from "../report/output.ts";
import { paragraphs } from "../report/table.ts";
import { screenOf } from "../report/terminal.ts";
import { shownPath } from "../support/context.ts";
import { ignoringErrors, messageOf, UserError } from "../support/errors.ts";
import { entriesOf, isFile, writeNew } from "../support/files.ts";
import { someOf } from "../support/some_of.ts";
import { counted } from "../support/text.ts";
import { namesAKata } from "../workspace/find_kata.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";
import type * as Judging from "./judge.ts";

const WORD = "export";
const USAGE = `${WORD} KATA --handout --out DIR`;

const exporting = defineCommand({
  usage: USAGE,
  about: "Writes a kata's statement, signature and samples, and nothing that gives the answer\n" +
    "away. It replaces no file. See docs/teaching.md.",
  flags: {
    handout: { help: "leave out the solutions, the secret cases and every hint" },
    out: { value: "DIR", help: "the folder to write" },
    "with-checker": { help: "include the checker, even if it looks as if it solves the task" },
    "without-checker": { help: "leave the checker out" },
    ...SANDBOX_FLAG,
    ...JSON_FLAG,
  },
  async run({ args: [query], flags, context }) {
    if (!flags.handout || !flags.out) {
      const missing = flags.handout ? "--out DIR" : "--handout";
      throw new UserError(`${missing} is missing. Usage: ${context.invocation} ${USAGE}`);
    }
    if (flags["with-checker"] && flags["without-checker"]) {
      throw new UserError("Give --with-checker or --without-checker, not both.");
    }
    const kata = await loadKataToJudge(query, context, { onNote: note });
    await using code = new KataCode(kata, context);
    const withChecker = flags["without-checker"] ? false : flags["with-checker"];
    const handout = await handoutOf(code, { withChecker });
    const out = resolve(context.cwd, flags.out);
    const others = entriesOf(out).map(({ name }) => name).sort();
    try {
      write(handout, out);
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(`${out} cannot be written (${messageOf(error)}). Check --out.`);
    }

    const [folder, files] = [shownPath(out, context), Object.keys(handout.files)];
    const notes = [...handout.notes];
    if (others.length > 0) notes.push(`${folder} also holds ${someOf(others, 3)}.`);
    const { samples } = handout;
    if (flags.json) return printJson({ kata: kata.name, folder, files, samples, notes });
    const screen = { ...screenOf(context), query: folder };
    // Attempts at it take the folder's name.
    const label = bareName(basename(out)) === bareName(kata.name) ? "" : `${basename(out)}=`;
    const marking = { ...screen, query: label + query };
    print(...paragraphs([
      [harmless(
        `Wrote a handout of ${kata.name} to ${folder}/, with ${counted(samples, "sample")}`,
      )],
      files.map((name) => `  ${harmless(name)}`),
      notes.flatMap((text) => textLines(text, { ...screen, colour: "yellow" })),
      samples > 0
        ? [
          `  Whoever gets it runs:  ${suggested("import KATA", screen)}`,
          `  Mark what comes back:  ${suggested("all DIR --by-person --kata KATA", marking)}`,
        ]
        : [],
    ]));
  },
});

/** All of the files or none. */
function write({ files }: Handout, folder: string): void {
  const paths = Object.keys(files).map((name) => join(folder, name));
  const refuse = (path: string): never => {
    throw new UserError(
      `${path} exists already, so nothing was written. Give --out a new or empty folder.`,
    );
  };
  for (const path of paths) {
    if (ignoringErrors(() => Deno.lstatSync(path))) refuse(path);
    for (let above = dirname(path); above !== dirname(above); above = dirname(above)) {
      if (isFile(above)) refuse(above);
    }
  }
  using undo = new DisposableStack();
  for (const [at, content] of Object.values(files).entries()) {
    if (!writeNew(paths[at], content)) refuse(paths[at]);
    undo.defer(() => Deno.removeSync(paths[at]));
  }
  undo.move();
}

/** A kata that the user called `export` keeps the word, unless this command's flags follow it. */
export const command: Command = async (words, context) => {
  const isMeant = words.some((word) => /^--(handout$|out(=|$))/.test(word));
  if (isMeant || !namesAKata(WORD, context)) return await exporting(words, context);
  note(`"${WORD}" is your own kata. For a handout: ${context.invocation} ${USAGE}`);
  const judging: typeof Judging = await import(import.meta.resolve("./judge.ts"));
  return await judging.command([WORD, ...words], context);
};
