import type { KnownTools } from "../build/staging.ts";
import type { Runtime } from "../process/program.ts";
import { c } from "./c/row.ts";
import { cpp } from "./cpp/row.ts";
import { cSharp } from "./csharp/row.ts";
import { go } from "./go/row.ts";
import { java } from "./java/row.ts";
import { kotlin } from "./kotlin/row.ts";
import type { Language } from "./language.ts";
import { perl } from "./perl/row.ts";
import { python } from "./python/row.ts";
import { ruby } from "./ruby/row.ts";
import { rust } from "./rust/row.ts";
import { javaScript, typeScript } from "./typescript/row.ts";

/** The first is the default. */
export const LANGUAGES: readonly Language[] = [
  typeScript,
  javaScript,
  python,
  c,
  cpp,
  rust,
  go,
  java,
  perl,
  cSharp,
  kotlin,
  ruby,
];

/** The extension that examples in messages use. */
export const EXAMPLE_EXTENSION: string = python.extensions[0];

function anyOf(key: "crash" | "variables" | "settings"): string {
  return [...new Set(LANGUAGES.flatMap((language) => language[key] ?? []))].join("|");
}

export const KNOWN_TOOLS: KnownTools = {
  versions: Object.fromEntries(
    LANGUAGES.flatMap(({ build, run, version = ["--version"] }) =>
      [build ?? run, run].map(([name]) => [name, version])
    ),
  ),
  variables: anyOf("variables"),
  settings: anyOf("settings"),
};

/** For an executable or a command, which may be in any language. */
export const ANY_RUNTIME: Runtime = { timeFactor: 1, crash: anyOf("crash") };
