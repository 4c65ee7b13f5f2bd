/**
 * A source that begins with `#include <bits/stdc++.h>` means the same if the compiler has read that
 * header beforehand. Any other source, even with only a macro or a pragma first, is built plainly.
 */
import { basename, delimiter, dirname, join } from "node:path";
import { type Aid, discardAid } from "../../build/aid.ts";
import { filesInRule } from "../../build/dependencies.ts";
import type { BuildStep, Shortcut } from "../../build/shortcut.ts";
import type { ToolResult } from "../../process/child.ts";
import { which } from "../../process/which.ts";
import type { Context } from "../../support/context.ts";
import { isFile, isWithin, readText } from "../../support/files.ts";

const CATCH_ALL = "bits/stdc++.h";
const HEADER = "judge_precompiled.h";
/** A backslash or a trigraph could carry a comment on into the next line, or end it early. */
const OPENING =
  /^(?:\s|\/\/[^\n\r]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*#[ \t]*include[ \t]*(?:<bits\/stdc\+\+\.h>|"bits\/stdc\+\+\.h")/;
const SPLICE = /(\\|\?\?\/)[ \t]*[\r\n]/;
/** Options that read something first, or that differ from source to source. */
const UNFIT_OPTION = /^(--?(include|imacros)|@)|\{(folder|build)\}/;
const LINKING = /collect2|linker|\bld\b/;
const DAMAGED = /precompiled|\bPCH\b|AST file|internal compiler error/;

export function shortcutFor(step: BuildStep): Shortcut | undefined {
  const { toolchain: { build: template }, values, source } = step;
  const opening = source.text.slice(0, 20_000).match(OPENING)?.[0];
  const isUsual = /(g|clang|\bc)\+\+/.test(basename(template[0])) &&
    template.includes("{source}") && !template.some((word) => UNFIT_OPTION.test(word));
  if (!opening || SPLICE.test(opening) || !isUsual) return undefined;
  const searched = searchedFolders(step);
  // The user's own header of that name might not bear being read twice.
  const near = [dirname(source.path), values.folder as string];
  if ([...near, ...searched].some((folder) => isFile(join(folder, CATCH_ALL)))) return undefined;
  return {
    aid: headerAid(step, searched),
    async compile(aid, cwd) {
      const header = join(aid, HEADER);
      const command = step.command({ source: ["-include", header, ...values.source] });
      const result = await withQuickLinker(command, {
        context: step.context,
        run: (words) => step.run(words, { cwd, read: [aid] }),
      });
      if (result.ok || result.timedOut) return result;
      const place = `${source.path}:${opening.split("\n").length}`;
      const stderr = result.stderr.replaceAll(`${header}:1`, () => place)
        .replace(/,\n +from <command-line>(?=:$)/gm, "");
      if (!DAMAGED.test(stderr)) return { ...result, stderr };
      const plain = await step.run(step.command(), { cwd });
      if (plain.ok) discardAid(aid);
      return plain;
    },
  };
}

/** gold links in a third of the time. Where linking fails, the usual linker has the last word. */
async function withQuickLinker(
  command: string[],
  { context, run }: { context: Context; run(command: string[]): Promise<ToolResult> },
): Promise<ToolResult> {
  const mayChoose = which("ld.gold", context) &&
    !command.some((word) => /^-(fuse-ld|Wl,|static)/.test(word));
  const quick = mayChoose && await run([...command, "-fuse-ld=gold"]);
  return quick && (quick.ok || !LINKING.test(quick.stderr)) ? quick : await run(command);
}

/** The folders that are searched before the compiler's own. */
function searchedFolders({ toolchain, variables }: BuildStep): string[] {
  const named = toolchain.build.slice(1).map((word) => word.replace(/^-(I|iquote|isystem)/, ""));
  const listed = [variables.CPATH, variables.CPLUS_INCLUDE_PATH].join(delimiter).split(delimiter);
  return [...named, ...listed, "/usr/local/include"].filter((folder) => folder.startsWith("/"));
}

function headerAid(step: BuildStep, searched: string[]): Aid {
  const { toolchain, tool, variables, values } = step;
  const standIn = readText(join(values.include as string, CATCH_ALL));
  const isChecking = toolchain.build.some((word) => word.startsWith("-fsanitize"));
  return {
    name: `a precompiled header for C++${isChecking ? " with sanitizers" : ""}`,
    key: { template: toolchain.build, tool, variables, standIn },
    async make(cwd, run) {
      const [header, deps] = [join(cwd, HEADER), join(cwd, "header.d")];
      Deno.writeTextFileSync(header, `#include <${CATCH_ALL}>\n`);
      // Both gcc and clang look for this name beside a header that `-include` names.
      const binary = `${header}.gch`;
      const source = ["-MD", "-MF", deps, "-c", "-x", "c++-header", header];
      await run(step.command({ source, binary, deps }));
      if (!isFile(binary)) throw new Error("the compiler made no precompiled header");
      // gcc does not notice that a header has changed, or that a new one hides it.
      const read = filesInRule(readText(deps), cwd).filter((path) => !isWithin(path, cwd));
      return [binary, ...read, ...searched];
    },
  };
}
