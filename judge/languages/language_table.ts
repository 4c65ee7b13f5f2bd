import { extname, join } from "node:path";
import * as v from "valibot";
import type { Context } from "../support/context.ts";
import { KataError, UserError } from "../support/errors.ts";
import { isFile } from "../support/files.ts";
import { closedObject, readJson } from "../support/json.ts";
import { didYouMean } from "../support/suggest.ts";
import { ANY_RUNTIME, LANGUAGES } from "./built_in.ts";
import type { Language } from "./language.ts";

const LATER_IDS = ["csharp", "kotlin", "ruby"];

const words = v.pipe(
  v.array(v.string(), 'must be a list of words, such as ["ghc", "{source}"]'),
  v.nonEmpty("must have at least one word."),
);

const rowsSchema = v.record(
  v.string(),
  closedObject(
    v.partial(v.object({
      name: v.string(),
      extensions: words,
      build: words,
      run: words,
      version: words,
      copyAs: v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, "must be a plain file name")),
      env: v.record(v.string(), v.string()),
      timeFactor: v.pipe(v.number(), v.gtValue(0, "must be above 0")),
      runtimeMb: v.pipe(v.number(), v.minValue(0, "must be 0 or more")),
      outOfMemory: v.pipe(v.string(), v.check(isPattern, "must be a regular expression")),
      install: v.string(),
    })).entries,
  ),
);

/** The built-in rows, extended and overridden by `languages.json` in the workspace. */
export function loadLanguages({ workspace }: Context): Language[] {
  const path = join(workspace, "languages.json");
  if (!isFile(path)) return [...LANGUAGES];
  const own = Object.entries(readJson(path, rowsSchema)).map(([id, row]): Language => {
    // Before these were built in, a complete row for one of them was the user's own language.
    const isOwn = (language: Language): boolean =>
      Boolean(LATER_IDS.includes(language.id) && row.run && row.extensions);
    const builtIn = LANGUAGES.find((language) => language.id === id && !isOwn(language));
    const usesOtherTool = (["build", "run"] as const).some((step) =>
      row[step] && row[step][0] !== builtIn?.[step]?.[0]
    );
    const install = usesOtherTool ? undefined : builtIn?.install;
    const { run, extensions, ...rest } = { ...builtIn, install, ...row };
    if (!run || !extensions) {
      const suggestion = didYouMean(id, LANGUAGES.map((language) => language.id));
      throw new KataError(path, `"${id}" is new, so it needs "extensions" and "run".${suggestion}`);
    }
    const bare = extensions.map((extension) => extension.replace(/^\./, "").toLowerCase());
    return {
      id,
      name: id,
      ...builtIn ? { timeFactor: 1 } : ANY_RUNTIME,
      ...rest,
      run,
      extensions: bare,
    };
  });
  // The user's rows come first, so that they win an extension.
  return [...own, ...LANGUAGES.filter(({ id }) => !own.some((row) => row.id === id))];
}

export function languageOf(file: string, languages: readonly Language[]): Language | undefined {
  const extension = extname(file).slice(1).toLowerCase();
  return languages.find(({ extensions }) => extensions.includes(extension));
}

/** The language that a user means by `py`, `python`, `C++` and the like. */
export function languageCalled(typed: string, languages: readonly Language[]): Language {
  const namesOf = ({ id, name, extensions }: Language): string[] =>
    [id, name, ...extensions].map((each) => each.toLowerCase());
  const wanted = typed.toLowerCase().replace(/^\./, "");
  const found = languages.find((language) => namesOf(language).includes(wanted));
  if (found) return found;
  const advice = didYouMean(wanted, languages.flatMap(namesOf)) ||
    ` Choose from ${languages.map(({ extensions }) => extensions[0]).join(", ")}.`;
  throw new UserError(`There is no language called "${typed}".${advice}`);
}

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}
