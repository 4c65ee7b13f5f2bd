import { harmless } from "../check/visible.ts";
import type { Command } from "../cli/command.ts";
import { COMMANDS } from "../cli/command_list.ts";
import { printOverview } from "../cli/help.ts";
import { printJson, remark } from "../report/output.ts";
import { type Context, readContext, withShortPaths } from "../support/context.ts";
import { isDiskFull, messageOf, UserError } from "../support/errors.ts";
import type * as Bundling from "./make_bundle.ts";

const INTERRUPTED = 130;
/** One key's signal can arrive twice, from the terminal and through `deno task`. */
const ECHO_MS = 500;

/** The name is computed because Deno reads every module that a literal `import()` names at start-up. */
async function loadCommand(name: string): Promise<Command> {
  return (await import(import.meta.resolve(`../commands/${name}.ts`))).command;
}

/** The command that `words` ask for, and its own words. There is none for the overview. */
function commandIn(words: string[]): { name: string; words: string[] } | undefined {
  const [first = "", ...rest] = words;
  if (["help", "--help", "-h"].includes(first)) {
    const hasTopic = rest.length > 0 && !/^(-|help$)/.test(rest[0]);
    return hasTopic ? commandIn([rest[0], "--help"]) : undefined;
  }
  // `--json` is every command's flag, so it may come before the command's name.
  if (first === "--json" && /^[^-]/.test(rest[0] ?? "")) {
    return commandIn([rest[0], first, ...rest.slice(1)]);
  }
  if (Object.hasOwn(COMMANDS, first)) return { name: first, words: rest };
  const lists = /^(--(json|tag|difficulty|topic|track)\b|$)/.test(first) &&
    !words.includes("--run");
  return { name: lists ? "list" : "judge", words };
}

async function explain(error: unknown, context: Context | undefined): Promise<void> {
  const full = messageOf(error instanceof SuppressedError ? error.suppressed : error);
  const advice = isDiskFull(full) ? ". Free some space and try again." : "";
  const message = (context ? withShortPaths(full, context) : full) + advice;
  const ownWords = Deno.args.includes("--")
    ? Deno.args.slice(0, Deno.args.indexOf("--"))
    : Deno.args;
  const inWords = (): void => remark(`error: ${harmless(message)}`);
  if (!ownWords.includes("--json")) inWords();
  else await Promise.try(() => printJson({ error: { message } })).catch(inWords);
  if (Deno.env.get("JUDGE_DEBUG")) console.error(error);
}

function listenForSignals(interrupt: AbortController): void {
  let [firstSignalAt, pausedAt] = [0, 0];
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    Deno.addSignalListener(signal, () => {
      // A later Ctrl-C insists.
      firstSignalAt ||= Date.now();
      if (Date.now() - firstSignalAt > ECHO_MS) Deno.exit(INTERRUPTED);
      interrupt.abort();
    });
  }
  // Ctrl-Z would leave attempts running with no limit, and hang a `deno task` around the judge.
  Deno.addSignalListener("SIGTSTP", () => {
    if (Date.now() - pausedAt > ECHO_MS) remark("\nThe judge cannot pause. Ctrl-C stops it.");
    pausedAt = Date.now();
  });
}

/** Runs the command line, and returns the exit status. */
export async function main({ wantsBundle }: { wantsBundle: boolean }): Promise<number> {
  const interrupt = new AbortController();
  let context: Context | undefined;
  const fail = async (error: unknown): Promise<number> => {
    // Where not even this can be written, the exit status has to say it all.
    await explain(interrupt.signal.aborted ? new UserError("Interrupted.") : error, context)
      .catch(() => {});
    return interrupt.signal.aborted ? INTERRUPTED : 2;
  };
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason).then(Deno.exit);
  });
  try {
    if (Deno.build.os === "windows") {
      throw new UserError(
        "On Windows the judge runs inside WSL. Run `wsl --install`, and clone there.",
      );
    }
    listenForSignals(interrupt);
    context = readContext(interrupt.signal);
    const asked = commandIn(Deno.args);
    if (!asked) printOverview(context);
    const status = asked && await (await loadCommand(asked.name))(asked.words, context);
    if (interrupt.signal.aborted) return INTERRUPTED;
    if (wantsBundle && (asked?.name === "judge" || asked?.name === "doctor")) {
      const bundling: typeof Bundling = await import(import.meta.resolve("./make_bundle.ts"));
      await bundling.makeBundle(context).catch(() => {});
    }
    return status ?? 0;
  } catch (error) {
    return await fail(error);
  }
}
