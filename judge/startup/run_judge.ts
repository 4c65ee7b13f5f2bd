/**
 * Loading the judge's modules one by one takes longer than judging a small case. So they are kept
 * bundled in the cache, and that copy is used for as long as none of them has changed. This file
 * runs before either is loaded, and imports next to nothing.
 */
import { cacheFolder } from "../support/cache_folder.ts";
import { type BundleNote, notePath, stampOf } from "./bundle_note.ts";

interface Judge {
  main(options: { wantsBundle: boolean }): Promise<number>;
}

/** Runs the command line, and returns the exit status. */
export async function runJudge(): Promise<number> {
  // The help needs few modules, and a stack trace has to name the source.
  const isHelp = /^(help|--help|-h)$/.test(Deno.args[0]);
  const mayBundle = !isHelp && !Deno.env.get("JUDGE_DEBUG") && Deno.env.get("JUDGE_AIDS") !== "off";
  const bundled = mayBundle ? await loadBundle().catch(() => {}) : undefined;
  const judge: Judge = bundled ?? await import(import.meta.resolve("./dispatch.ts"));
  return await judge.main({ wantsBundle: mayBundle && !bundled });
}

async function loadBundle(): Promise<Judge | undefined> {
  const path = notePath(cacheFolder((name) => Deno.env.get(name)));
  const { files, stamp, entry }: BundleNote = JSON.parse(Deno.readTextFileSync(path));
  return stampOf(files) === stamp ? await import(entry) : undefined;
}
