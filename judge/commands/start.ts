import { harmless } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { namedKata } from "../cli/named_kata.ts";
import { LANGUAGES } from "../languages/built_in.ts";
import { print, printJson, remark } from "../report/output.ts";
import { shownPath } from "../support/context.ts";
import { writeNew } from "../support/files.ts";
import { shellWord } from "../support/shell_word.ts";
import { attemptPath } from "../workspace/attempts.ts";
import { claimName } from "../workspace/own_name.ts";
import { starterFor, starterLanguage } from "../workspace/starter_for.ts";

const EXTENSIONS = LANGUAGES.map(({ extensions }) => extensions[0]);

export const command = defineCommand({
  usage: "start KATA",
  about: "Writes a starter into the workspace and prints its path. It never overwrites a file.",
  flags: {
    lang: { value: "LANG", help: `${EXTENSIONS.join(", ")}; by default the one you used last` },
    mode: {
      value: "MODE",
      choices: ["function", "program"],
      help: "the call alone (the default), or a whole program",
    },
    ...JSON_FLAG,
  },
  async run({ args: [query], flags, context }) {
    const kata = await namedKata(query, context);
    const language = starterLanguage(flags.lang, context);
    const file = attemptPath(kata.name, language, context);
    claimName(kata, context);
    const created = writeNew(file, await starterFor(kata, { ...language, mode: flags.mode }));
    const path = shownPath(file, context);
    if (flags.json) return printJson({ kata: kata.name, language: language.id, path, created });
    print(harmless(path));
    const state = created
      ? "Edit it, then judge it"
      : "It exists already, and is left as it is. Judge it";
    remark(harmless(`${state}:  ${context.invocation} ${shellWord(query)}`));
  },
});
