import { basename, parse } from "node:path";
import type { Kata } from "../../kata/kata.ts";
import { loadKata } from "../load_kata.ts";
import { claimName, usedName } from "../own_name.ts";
import { problemFolder } from "../../formats/plain/plain_cases.ts";
import { selectCases } from "../select_cases.ts";
import type { Context } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { isFile, isFolder } from "../../support/files.ts";
import { Draft } from "./draft.ts";
import { nameTaken, slugOf } from "./slug.ts";
import { folderFiles, refusal, requireModest, type SourceFile } from "./source.ts";
import { zipFiles } from "./zip.ts";

/** Underscores stay, so that a package has one history whether it is imported or judged in place. */
const PLAIN_NAME = /^[a-z0-9][a-z0-9_-]{0,99}$/;

/** Copies a folder or unpacks an archive into the workspace, if what it holds can be judged. */
export async function adopt(
  source: string,
  { name: chosen, context }: { name?: string; context: Context },
): Promise<Kata> {
  const { files, name: own, original } = await readSource(source, context);
  requireModest(files, source);
  const name = chosen ?? (PLAIN_NAME.test(own) ? own : slugOf(own));
  const problem = !PLAIN_NAME.test(name)
    ? "is not a name of lower-case letters, digits, - and _"
    : nameTaken(name, context, { own: original && usedName(original, context) });
  if (problem) throw new UserError(`"${name || own}" ${problem}. Choose another with --name NAME.`);
  using draft = new Draft(name, context);
  try {
    for (const file of files) await copy(file, { draft, context });
    selectCases(await loadKata(draft.folder, context), { context, hard: true });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const message = error.message.replaceAll(draft.folder, source);
    throw new UserError(message.replace(/( Nothing was imported\.)?$/, " Nothing was imported."));
  }
  // Under one name, the original and the copy have one attempt and one history.
  if (original?.name === name) claimName(original, context);
  return await loadKata(draft.publish(), context);
}

async function readSource(
  source: string,
  context: Context,
): Promise<{ files: SourceFile[]; name: string; original?: Kata }> {
  if (isFolder(source)) {
    // Loaded first, so that a folder that is no problem at all is refused before it is walked.
    const original = await loadKata(source, context);
    const name = usedName(original, context) ?? basename(problemFolder(original.folder));
    return { files: folderFiles(source, { except: context.workspace }), name, original };
  }
  if (!isFile(source)) {
    throw new UserError(`${source}: there is no such file or folder. Check the path.`);
  }
  const files = zipFiles(source);
  const tops = new Set(files.map(({ name }) => name.slice(0, name.indexOf("/") + 1)));
  const [top = ""] = tops;
  if (files.filter(({ name }) => /^[^/]+\/problem\.yaml$/.test(name)).length > 1) {
    throw refusal(source, "it holds several packages. Unpack it, and import them one by one.");
  }
  if (tops.size > 1 || /^(tests?\/|data\/|)$/.test(top)) return { files, name: parse(source).name };
  const inner = files.map((file) => ({ ...file, name: file.name.slice(top.length) }));
  return { files: inner, name: basename(top) };
}

async function copy(
  { name, copyTo, isExecutable }: SourceFile,
  { draft, context }: { draft: Draft; context: Context },
): Promise<void> {
  context.signal.throwIfAborted();
  const path = draft.pathFor(name);
  copyTo(path);
  // Not the synchronous call, so that Ctrl-C is heard between files.
  await Deno.chmod(path, isExecutable ? 0o755 : 0o644);
}
