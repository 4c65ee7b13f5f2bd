import { basename, dirname, join } from "node:path";
import { looksLikeSource } from "../formats/native/load.ts";
import { runTool, type ToolResult } from "../process/child.ts";
import { which } from "../process/which.ts";
import { type Context, ROOT } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, isWithin, MIB, readText, statOf } from "../support/files.ts";
import { collectionFolders } from "../workspace/collection.ts";

const JUDGE_PARTS = ["judge", "deno.json", "deno.lock"];

/** The folders of the katas that a change since the merge base with `ref` may have broken. */
export async function changedKatas(ref: string, context: Context): Promise<string[]> {
  const folders = collectionFolders(context).map(({ path }) => path);
  const collection = Deno.realPathSync(context.collection);
  const files = await changedFiles(ref, { context, collection });
  const judge = JUDGE_PARTS.map((part) => join(Deno.realPathSync(ROOT), part));
  if (files.some((file) => judge.some((part) => isWithin(file, part)))) return folders;

  // A deleted kata is among these names, for the sake of those that built on it.
  const inside = files.filter((file) => isWithin(file, collection));
  const touched = new Set(inside.map((file) => file.slice(collection.length + 1).split("/")[0]));
  if (touched.size === 0) return [];
  const siblings = new Map(folders.map((folder) => [basename(folder), siblingsUsedBy(folder)]));
  // A set's iterator also visits what is added on the way.
  for (const name of touched) {
    for (const [user, used] of siblings) if (used.has(name)) touched.add(user);
  }
  return folders.filter((folder) => touched.has(basename(folder)));
}

async function changedFiles(
  ref: string,
  { context, collection }: { context: Context; collection: string },
): Promise<string[]> {
  const program = which("git", context);
  if (!program) throw new UserError("--changed needs git, which is not on PATH. Install it.");
  let cwd = collection;
  const git = (...words: string[]): Promise<ToolResult> =>
    runTool([program, ...words], { context: { ...context, sandbox: false }, cwd });
  const answer = async (words: string[], problem: string): Promise<string> => {
    const { ok, stdout, stderr } = await git(...words);
    if (ok) return stdout.replace(/\n$/, "");
    throw new UserError(`${problem}${stderr.trim() && ` (git: ${stderr.trim().split("\n")[0]})`}`);
  };

  cwd = await answer(
    ["rev-parse", "--show-toplevel"],
    `${collection} is not in a git repository. Leave out --changed.`,
  );
  if ((await git("rev-parse", "--is-shallow-repository")).stdout.trim() === "true") {
    throw new UserError(
      "This is a shallow clone, so the merge base cannot be trusted. Run `git fetch --unshallow`, " +
        "or give actions/checkout `fetch-depth: 0`.",
    );
  }
  const commit = await answer(
    ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`],
    `git knows no commit called "${ref}". Fetch it, or name another, such as origin/main.`,
  );
  const base = await answer(
    ["merge-base", commit, "HEAD"],
    `"${ref}" shares no history with this branch. Name the branch that it grew from.`,
  );
  const problem = "The changed files could not be listed.";
  const lists = [
    // Without rename detection, a file that moved is listed under both of its names.
    await answer(["diff", "--name-only", "--no-renames", "-z", base, "--"], problem),
    await answer(["ls-files", "--others", "--exclude-standard", "-z"], problem),
  ];
  return lists.flatMap((list) => list.split("\0")).filter(Boolean).map((file) => join(cwd, file));
}

/** The names beside `kata` that its code reaches through a path such as `../other/rules.ts`. */
function siblingsUsedBy(kata: string): Set<string> {
  const names = new Set<string>();
  const visit = (folder: string, depth: number): void => {
    for (const entry of entriesOf(folder)) {
      if (entry.isFolder && entry.name !== "fixtures" && depth < 4) visit(entry.path, depth + 1);
      const info = looksLikeSource(entry) ? statOf(entry.path) : undefined;
      if (!info?.isFile || info.size > MIB) continue;
      for (const [path] of readText(entry.path).matchAll(/(?<=["'])(\.\.\/)+[\w.-]+/g)) {
        const target = join(folder, path);
        if (dirname(target) === dirname(kata)) names.add(basename(target));
      }
    }
  };
  visit(kata, 0);
  return names;
}
