import { dirname, join, relative } from "node:path";
import { type Aid, findAid } from "../build/aid.ts";
import { BuildSession } from "../build/build_session.ts";
import { runTool } from "../process/child.ts";
import { remark } from "../report/output.ts";
import { type Context, ROOT } from "../support/context.ts";
import { filesBelow, fileUrl, writeAtomically } from "../support/files.ts";
import { type BundleNote, notePath, stampOf } from "./bundle_note.ts";
import { bundleable, registryOf, standIn } from "./bundleable.ts";

/** Tests, and code for a browser or a new kata. */
const NOT_THE_JUDGE = /_test\.ts$|\/(client|templates)\/|^judge\/main\.ts$/;
const CONFIG = ["deno.json", "deno.lock"];
/** What these import is bundled. A larger bundle would cost a run more than it saves. */
const COMMONLY_LOADED = new RegExp(
  "/(dispatch|commands/(judge|list)|native/(load|read_contract)|graders/compare|typed_texts|" +
    "check_bounds|take_shortcut|warm_pool|pipes|languages/(calling|\\w+/(stager|calls)))\\.ts$",
);
const STATIC_IMPORT = /^(?:import|export) (?!type )[^;]*?"(\.[^"]+\.ts)";/gm;
const REGISTRY = "registry.js";
/** Deno downloads its bundler on first use. */
const BUNDLING_MS = 30_000;
/** Source is left to settle, since some file systems cannot tell two changes this close apart. */
const SETTLING_MS = 2000;

/** Makes a copy of the judge in which the commonly loaded modules are one file. */
export async function makeBundle(context: Context): Promise<void> {
  const modules = filesBelow(join(ROOT, "judge")).map((path) => relative(ROOT, path))
    .filter((file) => file.endsWith(".ts") && !NOT_THE_JUDGE.test(file));
  const files = [...modules, ...CONFIG];
  const stamp = stampOf(files);
  const ageOf = (file: string): number =>
    Math.abs(Date.now() - Number(Deno.statSync(join(ROOT, file)).ctime));
  if (files.some((file) => ageOf(file) < SETTLING_MS)) return;
  const aid: Aid = {
    name: "a bundle of the judge's own code",
    key: [ROOT, files, stamp],
    async make(folder): Promise<string[]> {
      await writeBundle(modules, { folder, context });
      const note: BundleNote = { files, stamp, entry: fileUrl(join(folder, REGISTRY)) };
      writeAtomically(notePath(context.cache), JSON.stringify(note));
      return [notePath(context.cache), join(folder, REGISTRY)];
    },
  };
  // It takes under a second, which only a person would wonder about.
  const say = Deno.stderr.isTerminal() ? remark : (): void => {};
  await using _session = new BuildSession(context, { say, patience: 0 });
  await findAid(aid, context);
}

async function writeBundle(
  modules: string[],
  { folder, context }: { folder: string; context: Context },
): Promise<void> {
  const write = (file: string, text: string): void => {
    Deno.mkdirSync(dirname(join(folder, file)), { recursive: true });
    Deno.writeTextFileSync(join(folder, file), text);
  };
  const textOf = (file: string): string => Deno.readTextFileSync(join(ROOT, file));
  const registryFrom = (file: string): string => relative(dirname(`/${file}`), `/${REGISTRY}`);
  for (const file of CONFIG) write(file, textOf(file));
  for (const file of modules) {
    write(file, bundleable(textOf(file), { path: join(ROOT, file), registry: registryFrom(file) }));
  }
  const bundled = new Set(modules.filter((file) => COMMONLY_LOADED.test(file)));
  for (const file of bundled) {
    for (const [, name] of textOf(file).matchAll(STATIC_IMPORT)) {
      bundled.add(join(dirname(file), name));
    }
  }
  write(REGISTRY, registryOf(ROOT, [...bundled]));
  const bundling = [Deno.execPath(), "bundle", "--quiet", "--minify", REGISTRY];
  const { ok, stdout, stderr } = await runTool(bundling, {
    context,
    cwd: folder,
    timeoutMs: BUNDLING_MS,
  });
  if (!ok) throw new Error(stderr);
  write(REGISTRY, stdout);
  for (const file of bundled) {
    const names = Object.keys(await import(fileUrl(join(ROOT, file))));
    write(file, standIn(file, { names, registry: registryFrom(file) }));
  }
}
