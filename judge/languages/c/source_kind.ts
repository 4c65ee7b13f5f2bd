/** For C and C++. */
import { delimiter, dirname, join, resolve } from "node:path";
import { isSmallFile } from "../../build/dependencies.ts";
import type { SourceKind } from "../../build/staging.ts";
import { missingTool } from "../../build/toolchain.ts";
import { isFile, readText } from "../../support/files.ts";

import { c } from "./row.ts";

const INCLUDE = join(import.meta.dirname!, "../cpp/include");

export const SOURCE_KIND: SourceKind = {
  kin: [".c", ".cpp", ".cc", ".cxx", ".h", ".hpp", ".hh", ".inc"],
  placeholders: { include: INCLUDE },
  // Loading the libraries is over half of a tiny run. macOS links nothing statically.
  forManyStarts: Deno.build.os === "linux" ? ["-static", "-fuse-ld=bfd"] : undefined,

  findable(read, { words, env }) {
    const folders = new Set([
      ...read.map((file) => dirname(file)),
      ...words.map((word) => word.replace(/^-(I|iquote|isystem|idirafter)/, "")),
      ...[env.CPATH, env.C_INCLUDE_PATH, env.CPLUS_INCLUDE_PATH].join(delimiter).split(delimiter),
      "/usr/local/include",
      "/usr/include",
    ].filter((folder) => folder.startsWith("/")));
    // Any directive counts, since a macro may hold a header's name.
    const names = new Set(
      read.filter(isSmallFile).flatMap((file) =>
        readText(file).replace(/\\\r?\n/g, "").match(/^[ \t]*#.*/gm)?.join("\n")
          .match(/(?<=")[^"\n]{1,255}(?=")|(?<=<)[^<>\n]{1,255}(?=>)/g) ?? []
      ),
    );
    return [...folders].flatMap((folder) => Array.from(names, (name) => resolve(folder, name)))
      .filter(isFile);
  },

  missingPart(stderr, name) {
    const part = stderr.match(/^[\w+.-]+: fatal error: cannot (?:execute|find) .(cc1\w*|as|ld)\b/m);
    if (part) return missingTool(`${part[1]}, which its compiler cannot find`, { ...c, name });
  },
};
