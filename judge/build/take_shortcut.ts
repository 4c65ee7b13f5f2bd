import type { ToolResult } from "../process/child.ts";
import { loadSandbox } from "../process/load_sandbox.ts";
import { shelfOf } from "../support/cache.ts";
import { findAid } from "./aid.ts";
import { sessionOf } from "./build_session.ts";
import type { BuildStep, Shortcut, Shortcuts, WarmJob } from "./shortcut.ts";
import type { SourceKind } from "./staging.ts";
import { WarmCompiler } from "./warm_compiler.ts";

export interface ShortcutOptions {
  kind: SourceKind;
  folder: string;
  /** A pattern for what tools read in /etc. */
  settings: string;
}

/** Builds in `folder` the fastest way that there is. With no result, the plain command has to. */
export async function takeShortcut(
  step: BuildStep,
  options: ShortcutOptions,
): Promise<ToolResult | undefined> {
  const shortcut = await shortcutOf(step, options);
  if (!shortcut || !isUseful(shortcut, step)) return undefined;
  const aid = await findAid(shortcut.aid, step.context);
  if (!aid) return undefined;
  const { folder } = options;
  const warm = await warmFor(step, { ...options, shortcut, aid });
  return await warm?.compiler.compile(warm.args, { folder, signal: step.context.signal }) ??
    await shortcut.compile?.(aid, folder);
}

/** Gets ready for the next build of a source like the one that is built in `folder`. */
export async function getReady(step: BuildStep, options: ShortcutOptions): Promise<void> {
  const session = sessionOf(step.context)!;
  const shortcut = await shortcutOf(step, options);
  if (!shortcut) return;
  const aidNow = await findAid(shortcut.aid, step.context);
  if (!shortcut.warm) return;
  session.later(`rehearsal for ${step.toolchain.name}`, async () => {
    const context = { ...step.context, signal: session.signal };
    const aid = aidNow ?? await findAid(shortcut.aid, context, { onlyLook: true });
    const warm = aid && await warmFor({ ...step, context }, { ...options, shortcut, aid });
    if (warm) await warm.compiler.rehearse(warm.args, options.folder);
  });
}

/** A server that this command will not keep is not worth making. */
function isUseful({ compile }: Shortcut, { context }: BuildStep): boolean {
  return Boolean(compile ?? sessionOf(context)?.options.keepsWarm);
}

async function shortcutOf(
  step: BuildStep,
  { kind }: ShortcutOptions,
): Promise<Shortcut | undefined> {
  const { shortcutFor }: Shortcuts = await import(kind.shortcut!);
  return await shortcutFor(step);
}

async function warmFor(
  { context, imports }: BuildStep,
  { shortcut, aid, settings }: ShortcutOptions & { shortcut: Shortcut; aid: string },
): Promise<{ compiler: WarmCompiler; args: string[] } | undefined> {
  const session = sessionOf(context);
  // A confined server sees no file of the user's, but only the copies in its own folder.
  if (!session?.options.keepsWarm || (context.sandbox && imports.length > 0)) return undefined;
  const job: WarmJob | undefined = shortcut.warm?.(aid);
  if (!job) return undefined;
  const { server, tools, args } = job;
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  const lasting = { ...context, signal: session.signal };
  const compiler = session.keep(
    JSON.stringify([server, context.sandbox]),
    () =>
      new WarmCompiler(server, {
        context: lasting,
        // Beside the builds, where a path that a compiler has put in a binary is known for a build's.
        shelf: shelfOf("builds", context),
        confine: (words, cwd) =>
          sandbox?.confine(words, { tools, settings, read: [aid], write: [cwd], cwd, context }) ??
            words,
      }),
  );
  return { compiler, args };
}
