import { oneLine } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { FILTER_FLAGS, filtered } from "../cli/filter_flags.ts";
import type { KataSummary } from "../kata/kata.ts";
import { print, printJson, screenWidth } from "../report/output.ts";
import { type Paint, paintFor } from "../report/style.ts";
import { table, widthMeasure } from "../report/table.ts";
import { warner } from "../report/warner.ts";
import type { Context } from "../support/context.ts";
import { counted } from "../support/text.ts";
import { listKatas } from "../workspace/collection.ts";
import { type Status, statusReader } from "../workspace/status.ts";

type Row = KataSummary & { status: Status };

const DIFFICULTY_COLOURS = { easy: "green", medium: "yellow", hard: "red" } as const;
const STATUS_COLOURS = { new: "dim", tried: "cyan", solved: "green", due: "yellow" } as const;

export const command = defineCommand({
  usage: "list",
  about: "Lists the katas, with their difficulty, their tags and your status.",
  flags: { ...FILTER_FLAGS, ...JSON_FLAG },
  async run({ flags, context }) {
    const { katas, broken } = listKatas(context);
    const statusOf = await statusReader(context, { warn: (message) => broken.push(message) });
    const rows = filtered(katas, flags)
      .map((kata): Row => ({ ...kata, status: statusOf(kata.name) }));
    if (flags.json) printJson({ katas: rows.map(({ folder: _, ...row }) => row) });
    else print(...await listing(rows), "", summary(rows, context));
    broken.forEach(warner(context));
  },
});

function summary(rows: Row[], { invocation }: Context): string {
  const counts = (["solved", "tried", "due"] as const)
    .map((wanted) => [rows.filter(({ status }) => status === wanted).length, wanted] as const)
    .filter(([count]) => count > 0).map((count) => count.join(" "));
  const next = rows.some(({ status }) => status === "due")
    ? `Review one:  ${invocation} practice`
    : `Read one:  ${invocation} show KATA`;
  return `${[counted(rows.length, "kata"), ...counts].join(", ")}. ${next}`;
}

async function listing(rows: Row[]): Promise<string[]> {
  const widthOf = await widthMeasure(rows.flatMap(({ name, title }) => [name, title]));
  const lay = (withTitles: boolean, paint: Paint): string[] => {
    const cells = rows.map(({ name, title, difficulty, tags, status }) => [
      paint("bold", oneLine(name)),
      difficulty ? paint(DIFFICULTY_COLOURS[difficulty], difficulty) : "",
      paint(STATUS_COLOURS[status], status === "new" ? "" : status),
      ...withTitles ? [oneLine(title)] : [],
      paint("dim", oneLine(tags.join(", "))),
    ]);
    return table(cells, { widthOf });
  };
  const fits = !Deno.stdout.isTerminal() ||
    lay(true, (_, text) => text).every((line) => widthOf(line) <= screenWidth());
  return lay(fits, paintFor(Deno.stdout));
}
