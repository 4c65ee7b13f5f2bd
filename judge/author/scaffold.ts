import { basename, dirname, extname, join, relative } from "node:path";
import type { Settings } from "../kata/settings.ts";
import { LANGUAGES } from "../languages/built_in.ts";
import { ROOT } from "../support/context.ts";
import { entriesOf, filesBelow, isWithin, readText, remove, statOf } from "../support/files.ts";

export const KINDS = ["plain", "function", "checker", "scored"] as const;
export type Kind = typeof KINDS[number];

const TEMPLATES = join(import.meta.dirname!, "templates");

/** Folders of `templates/`. */
const LAYERS: Record<Kind, string[]> = {
  plain: ["base", "plain", "gap"],
  function: ["function", "gap"],
  checker: ["base", "checker"],
  scored: ["base", "scored"],
};

const SIGNATURE = {
  function: "largestGap(numbers: int[]): int",
  bounds: ["1 <= numbers.length <= 1000", "-10^6 <= numbers[i] <= 10^6"],
};

export interface Blueprint {
  kind: Kind;
  /** One of `templateExtensions`. */
  extension: string;
}

/** Those of the languages that have a template, the default first. */
export function templateExtensions(): string[] {
  return LANGUAGES.map(({ extensions }) => extensions[0])
    .filter((extension) => statOf(join(TEMPLATES, `base/generate.${extension}`)));
}

/** Writes a working kata, whole or not at all, and lists its files, unless `folder` is taken. */
export function scaffold(folder: string, blueprint: Blueprint): string[] | undefined {
  if (statOf(folder)) return undefined;
  const files = filesFor(folder, blueprint);
  // Hidden, so that it is never listed half made.
  const draft = join(dirname(folder), `.${basename(folder)}.${crypto.randomUUID()}.draft`);
  try {
    for (const [name, text] of files) {
      Deno.mkdirSync(dirname(join(draft, name)), { recursive: true });
      Deno.writeTextFileSync(join(draft, name), text);
    }
    Deno.renameSync(draft, folder);
    return [...files.keys()].sort();
  } finally {
    remove(draft);
  }
}

/** Whether a file at the top of a kata is still as `scaffold` wrote it. */
export function isAsScaffolded(path: string): boolean {
  return entriesOf(TEMPLATES).map((layer) => join(layer.path, basename(path)))
    .some((template) => statOf(template) && readText(template) === readText(path));
}

function filesFor(folder: string, { kind, extension }: Blueprint): Map<string, string> {
  const files = new Map([["kata.json", settingsFor(folder, kind)]]);
  for (const layer of LAYERS[kind]) {
    const root = join(TEMPLATES, layer);
    for (const path of filesBelow(root)) {
      // A checker or a scorer has no twin in other languages, and so stays as it is.
      const twin = path.slice(0, -extname(path).length) + `.${extension}`;
      if (twin !== path && statOf(twin)) continue;
      // Slips quote the reference, so each language has its own: `slips.EXTENSION.txt`.
      const name = relative(root, path).replace(`.${extension}.txt`, ".txt");
      if (/\.\w+\.txt$/.test(name)) continue;
      files.set(name, readText(path).replace("# TITLE", `# ${titleFor(folder)}`));
    }
  }
  return files;
}

function titleFor(folder: string): string {
  return basename(folder).replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
}

function settingsFor(folder: string, kind: Kind): string {
  const schema = join(ROOT, "docs/kata.schema.json");
  const settings: Settings = {
    // From another collection, the way to the schema would hold on this machine only.
    ...isWithin(folder, ROOT) && { $schema: relative(folder, schema) },
    version: 3,
    difficulty: "easy",
    tags: [],
    ...kind === "function" ? { signature: SIGNATURE } : { sizes: { brute: 20, secret: 1000 } },
  };
  return `${JSON.stringify(settings, null, 2)}\n`;
}
