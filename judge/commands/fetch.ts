import { harmless } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { print, printJson } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { table } from "../report/table.ts";
import { shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { officialFolder, readOfficial } from "../workspace/official.ts";
import { fetchOfficial } from "../workspace/official_inputs.ts";

export const command = defineCommand({
  usage: "fetch KATA",
  about:
    "Brings a contest's official inputs into the workspace, checked by hash.\nFrom then on they are the kata's scenarios.",
  flags: {
    from: { value: "DIR_OR_URL", help: "copy them from this folder or mirror" },
    ...JSON_FLAG,
  },
  async run({ args: [query], flags, context }) {
    const kata = await loadKata(query, context);
    const official = readOfficial(kata);
    if (!official) {
      throw new UserError(`${kata.name} has no official inputs to fetch. Its cases are all here.`);
    }
    const progress = new Progress("fetching");
    const inputs = await fetchOfficial(kata, { official, from: flags.from, context })
      .finally(() => progress[Symbol.dispose]());
    const failed = inputs.filter(({ state }) => state === "failed");
    if (failed.length > 0) {
      throw new UserError([
        `${failed.length} of ${inputs.length} official inputs could not be fetched.`,
        ...failed.map(({ name, problem }) => `  ${name}: ${problem}`),
        "Until all are there, the kata's own scenarios are used. Try again, or use --from DIR.",
      ].join("\n"));
    }
    const folder = shownPath(officialFolder(kata, context), context);
    if (flags.json) return printJson({ kata: kata.name, folder, inputs });
    const rows = inputs
      .map(({ name, state }) => ["  ✓", name, state === "present" ? "already there" : state]);
    const judge = `${context.invocation} ${shellWord(query)}`;
    const closing = `They are in ${folder}/, and are now the scenarios:  ${judge}`;
    print(...table(rows), "", harmless(closing));
  },
});
