import { visible } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { strengthByTopic } from "../practice/strength.ts";
import { runLines, topicLines } from "../report/history.ts";
import { suggested, when } from "../report/next_steps.ts";
import { print, printJson } from "../report/output.ts";
import { paragraphs } from "../report/table.ts";
import { screenOf } from "../report/terminal.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { decode, normalise } from "../support/text.ts";
import { listKatas } from "../workspace/collection.ts";
import { pastRuns, sourceOfRun } from "../workspace/history.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { readStandings } from "../workspace/standings.ts";

const USUAL_LIMIT = 20;
const COUNT = [1, Number.MAX_SAFE_INTEGER] as const;

export const command = defineCommand({
  usage: "history [KATA]",
  about: "Shows your past runs and your strength by topic, or prints an earlier attempt.",
  flags: {
    limit: {
      value: "N",
      range: COUNT,
      help: `the last N runs; ${USUAL_LIMIT}, or all with --json`,
    },
    source: { value: "RUN", range: COUNT, help: "print the file that this run judged" },
    ...JSON_FLAG,
  },
  async run({ args: [query], flags, context }) {
    const kata = query === undefined ? undefined : await nameOf(query, context);
    if (flags.source) return await printSource(flags.source, { kata, json: flags.json, context });
    const limit = flags.limit ?? (flags.json ? undefined : USUAL_LIMIT);
    const runs = await pastRuns(context, { kata, limit });
    const topics = kata ? [] : await strengthByTopic(listKatas(context).katas, context);
    if (flags.json) return printJson({ runs, topics });
    const screen = { ...screenOf(context), query: query ?? "KATA" };
    if (runs.length === 0) {
      return print(`No runs yet. Begin:  ${suggested(kata ? "start KATA" : "practice", screen)}`);
    }
    const dueAt = kata ? (await readStandings(context))(kata).dueAt : null;
    const outlook = dueAt === null
      ? topicLines(topics, screen)
      : [`Due for review ${when(dueAt)}.`];
    const kept = runs.find(({ hasSource }) => hasSource);
    const step = kept && `Print an attempt:  ${suggested(`history --source ${kept.id}`, screen)}`;
    print(...paragraphs([runLines(runs, screen), outlook, step ? [step] : []]));
  },
});

/** A kata that has been moved or broken since still has its history. */
async function nameOf(query: string, context: Context): Promise<string> {
  const isKnown = (await readStandings(context))(query).triedAt !== null;
  return isKnown ? query : (await loadKata(query, context)).name;
}

async function printSource(
  id: number,
  { kata, json, context }: { kata?: string; json?: boolean; context: Context },
): Promise<void> {
  const source = await sourceOfRun(id, context, { kata });
  if (!source) {
    const run = `run ${id}${kata ? ` of ${kata}` : ""}`;
    throw new UserError(
      `No source is kept for ${run}. See the runs: ${context.invocation} history`,
    );
  }
  if (json) printJson({ run: id, source: decode(normalise(source)) });
  else if (Deno.stdout.isTerminal()) print(visible(normalise(source)).trimEnd());
  else await new Blob([source.slice()]).stream().pipeTo(Deno.stdout.writable).catch(ignoreLeaver);
}

/** Whoever was reading, such as `head`, may leave early. */
function ignoreLeaver(error: unknown): void {
  if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
}
