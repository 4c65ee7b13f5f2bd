import { basename } from "node:path";
import { BuildFailure } from "../../build/build_failure.ts";
import type { Staging } from "../../build/staging.ts";
import { archivedStart } from "../java/archived_start.ts";
import { compiled } from "../java/compiled.ts";
import { compiledHost, hostArguments, programStartedBy, startedBy } from "../java/host.ts";
import { suppliedTypes } from "../java/supplied_types.ts";
import type { Source, StageOptions, Stager } from "../language.ts";
import { customaryImports } from "./customary_imports.ts";
import { installationOf } from "./installation.ts";
import { COPY, declarationsIn } from "./scan.ts";

const FILE_ANNOTATIONS = /^(?:\s*@file\s*:\s*(?:\[[^\]]*\]|[\w.]+(?:\([^()]*\))?))*/;
const PACKAGE = /^\s*package[ \t]+[^\s;]+[ \t]*;?/;

export const stager: Stager = {
  stage,
  shortcut: import.meta.resolve("./shortcut.ts"),
  quickStart: archivedStart,
};

/** The copy is in no package, like the judge's own types, and has its lines where they were. */
async function stage({ path, text, callee }: Source, options: StageOptions): Promise<Staging> {
  const [name = ""] = options.language.build ?? [];
  const isUsual = basename(name) === "kotlinc";
  const { compiler, stdlib } = await installationOf(isUsual ? name : "kotlinc", options);
  const { code, functions } = declarationsIn(text);
  const start = code.match(FILE_ANNOTATIONS)![0].length;
  const packageLine = code.slice(start).match(PACKAGE)?.[0] ?? "";
  const imports = callee ? customaryImports(code) : "";
  const blank = packageLine.replace(/[^\n]/g, " ");
  const files = {
    [COPY]: text.slice(0, start) + imports + blank + text.slice(start + blank.length),
  };
  const tools = isUsual ? { [name]: compiler } : {};
  const common = { files, copy: COPY, entry: [COPY], imports: [], tools };
  const compiling = { ...options, javac: "javac" };
  if (!callee) {
    const mains = functions.filter(({ name }) => name === "main");
    const main = mains.find(({ owner }) => !owner) ?? mains.find(({ isStatic }) => isStatic);
    if (!main) {
      throw new BuildFailure(
        `${path}: there is no main function`,
        "This file is judged as a whole program. Add fun main(), which reads standard input and " +
          "prints the answer; `start --lang kt --mode program` writes one.",
      );
    }
    const holder = main.holder.replace(/\$Companion$/, "");
    const started = await programStartedBy(holder, { ...compiling, placeholders: { stdlib } });
    return { ...common, ...started };
  }
  // Nodes that are written in Java can be used with null checks or without, and both are customary.
  const types = suppliedTypes(code, {
    contract: callee.contract,
    own: [...callee.classes, "Pair"],
  });
  const prebuilt = [await compiledHost(compiling)];
  if (Object.keys(types).length > 0) prebuilt.push(await compiled(types, compiling));
  const started = startedBy(hostArguments(callee), { stdlib });
  return { ...common, insertions: [imports], prebuilt, ...started };
}
