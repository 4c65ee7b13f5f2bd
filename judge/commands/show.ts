import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { namedKata } from "../cli/named_kata.ts";
import { statementOf } from "../kata/statement_of.ts";
import { EXAMPLE_EXTENSION } from "../languages/built_in.ts";
import { suggested } from "../report/next_steps.ts";
import { print, printJson } from "../report/output.ts";
import { statementLines } from "../report/statement.ts";
import { screenOf } from "../report/terminal.ts";

export const command = defineCommand({
  usage: "show KATA",
  about: "Shows a kata's statement and limits.",
  flags: JSON_FLAG,
  async run({ args: [query], flags, context }) {
    const kata = await namedKata(query, context);
    if (flags.json) {
      const { name, title, difficulty, tags, timeLimitMs, memoryLimitMb, files } = kata;
      const { topic, place, tracks, aliases, followUpTo } = kata;
      const placed = { topic, place, tracks, aliases, followUpTo };
      const statement = files.statement ? statementOf(kata) : null;
      const limits = { timeLimitMs, memoryLimitMb };
      printJson({ kata: name, title, difficulty, tags, ...placed, ...limits, statement });
      return 0;
    }
    const screen = { ...screenOf(context), query };
    const start = suggested(`start KATA --lang ${EXAMPLE_EXTENSION}`, screen);
    print(...statementLines(kata, screen), "", `Start:  ${start}`);
  },
});
