import { basename, dirname, join, parse } from "node:path";
import { problemFolder } from "../../formats/plain/plain_cases.ts";
import { HANDOUT } from "../../kata/handout.ts";
import type { Kata } from "../../kata/kata.ts";
import { readSettings } from "../../kata/settings.ts";
import type { Context } from "../../support/context.ts";
import { ignoringErrors, UserError } from "../../support/errors.ts";
import { isFile, isFolder, remove } from "../../support/files.ts";
import { loadKata } from "../load_kata.ts";
import { claimName, usedName } from "../own_name.ts";
import { selectCases } from "../select_cases.ts";
import { Draft } from "./draft.ts";
import { nameTaken, slugOf } from "./slug.ts";
import { folderFiles, refusal, requireModest, type SourceFile } from "./source_files.ts";

/** Underscores stay, so that a package has one history whether it is imported or judged in place. */
const PLAIN_NAME = /^[a-z0-9][a-z0-9_-]{0,99}$/;

/** Copies a folder or unpacks an archive into the workspace, if what it holds can be judged. */
export async function adopt(
  source: string,
  { name: chosen, context }: { name?: string; context: Context },
): Promise<Kata> {
  using cleanup = new DisposableStack();
  const { files, name: own, original } = await readSource(source, { context, cleanup });
  requireModest(files, source);
  const usual = PLAIN_NAME.test(own) ? own : slugOf(own);
  // A handout is often named after a kata that the collection has too.
  const isTwin = !chosen && isFolder(join(context.collection, usual)) && await holdsHandout(files);
  const name = chosen ?? (isTwin ? `${usual}-${HANDOUT}` : usual);
  const problem = !PLAIN_NAME.test(name)
    ? "is not a name of lower-case letters, digits, - and _"
    : nameTaken(name, context, { own: original && usedName(original, context) });
  if (problem) throw new UserError(`"${name || own}" ${problem}. Choose another with --name NAME.`);
  using draft = new Draft(name, context);
  try {
    for (const { name, copyTo, isExecutable } of files) {
      context.signal.throwIfAborted();
      const path = draft.pathFor(name);
      await copyTo(path);
      Deno.chmodSync(path, isExecutable ? 0o755 : 0o644);
    }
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

async function holdsHandout(files: SourceFile[]): Promise<boolean> {
  const copy = join(Deno.makeTempDirSync(), "kata.json");
  try {
    await files.find(({ name }) => name === "kata.json")?.copyTo(copy);
    return ignoringErrors(() => readSettings(copy))?.tags?.includes(HANDOUT) ?? false;
  } finally {
    remove(dirname(copy));
  }
}

async function readSource(
  source: string,
  { context, cleanup }: { context: Context; cleanup: DisposableStack },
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
  const { zipFiles } = await import("./zip_files.ts");
  const files = await zipFiles(source, cleanup);
  const tops = new Set(files.map(({ name }) => name.slice(0, name.indexOf("/") + 1)));
  const [top = ""] = tops;
  if (files.filter(({ name }) => /^[^/]+\/problem\.yaml$/.test(name)).length > 1) {
    throw refusal(source, "it holds several packages. Unpack it, and import them one by one.");
  }
  if (tops.size > 1 || /^(tests?\/|data\/|)$/.test(top)) return { files, name: parse(source).name };
  const inner = files.map((file) => ({ ...file, name: file.name.slice(top.length) }));
  return { files: inner, name: basename(top) };
}
