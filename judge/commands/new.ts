import { join } from "node:path";
import { nameProblem } from "../author/name_problem.ts";
import { KINDS, scaffold, templateExtensions } from "../author/scaffold.ts";
import { harmless } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { languageCalled, loadLanguages } from "../languages/language_table.ts";
import { print, printJson, remark } from "../report/output.ts";
import { type Context, ROOT, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf } from "../support/files.ts";

const TEMPLATES = templateExtensions();

export const command = defineCommand({
  usage: "new NAME",
  about: "Writes a small kata that works, for you to turn into your own, and prints its path.",
  flags: {
    kind: {
      value: "KIND",
      choices: KINDS,
      help: "plain (the default), function, checker or scored",
    },
    lang: { value: "LANG", help: `${TEMPLATES.join(" or ")}; the first by default` },
    ...JSON_FLAG,
  },
  run({ args: [name], flags, context }) {
    const problem = nameProblem(name);
    if (problem) throw new UserError(`Choose another name: ${problem}.`);
    const blueprint = { kind: flags.kind ?? "plain", extension: extensionFor(flags.lang, context) };
    // An installed judge keeps out of its own files, which the next update would replace.
    const isInstalled = context.invocation === "judge" &&
      context.collection === join(ROOT, "katas");
    const folder = join(isInstalled ? context.cwd : context.collection, name);
    const namesake = entriesOf(context.collection).find((each) => each.name.toLowerCase() === name);
    const files = namesake ? undefined : scaffold(folder, blueprint);
    if (!files) {
      throw new UserError(`${namesake?.path ?? folder} exists already. Choose another name.`);
    }
    const path = shownPath(folder, context);
    if (flags.json) return printJson({ kata: name, path, files });
    const query = isInstalled ? `./${name}` : name;
    print(harmless(path));
    remark(
      `Rewrite README.md, solution.${blueprint.extension} and fixtures/cases.txt. ` +
        "Adapt the other files, or delete them.",
      `Write missing answers, and check it all:  ${context.invocation} verify ${query} --fix`,
      ...isInstalled ? ["To have it listed, set JUDGE_KATAS to this folder."] : [],
    );
  },
});

function extensionFor(typed: string | undefined, context: Context): string {
  const { name, extensions } = languageCalled(typed ?? TEMPLATES[0], loadLanguages(context));
  const extension = TEMPLATES.find((each) => extensions.includes(each));
  if (extension) return extension;
  const remedy = `Start from ${TEMPLATES.join(" or ")}, and replace the reference with your own.`;
  throw new UserError(`There is no template in ${name}. ${remedy}`);
}
