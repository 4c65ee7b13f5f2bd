import { harmless, oneLine } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import type { FlagValues } from "../cli/flags.ts";
import { print, printJson, remark, screenWidth } from "../report/output.ts";
import { paintFor } from "../report/style.ts";
import { warner } from "../report/warner.ts";
import { listKatas } from "../workspace/collection.ts";
import { DIFFICULTIES, type KataSummary } from "../kata/kata.ts";
import { type Cell, table, widthMeasure } from "../report/table.ts";
import { type Status, statusReader } from "../workspace/status.ts";
import type { Context } from "../support/context.ts";
import { didYouMean } from "../support/suggest.ts";
import { counted } from "../support/text.ts";

type Row = KataSummary & { status: Status };

const DIFFICULTY_COLOURS = { easy: "green", medium: "yellow", hard: "red" } as const;
const STATUS_COLOURS = { new: "dim", tried: "cyan", solved: "green", due: "yellow" } as const;

export const FILTER_FLAGS = {
  tag: { value: "TAG", repeats: true, help: "only katas with this tag; may be repeated" },
  difficulty: { value: "LEVEL", choices: DIFFICULTIES, help: "only easy, medium or hard katas" },
} as const;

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
    return 0;
  },
});

export function filtered(
  katas: KataSummary[],
  flags: FlagValues<typeof FILTER_FLAGS>,
): KataSummary[] {
  return withTags(katas, flags.tag ?? [])
    .filter(({ difficulty }) => !flags.difficulty || difficulty === flags.difficulty);
}

function summary(rows: Row[], { invocation }: Context): string {
  const counts = (["solved", "tried", "due"] as const)
    .map((wanted) => [rows.filter(({ status }) => status === wanted).length, wanted] as const)
    .filter(([count]) => count > 0).map((count) => count.join(" "));
  const next = rows.some(({ status }) => status === "due")
    ? `Review one:  ${invocation} practice`
    : `Read one:  ${invocation} show KATA`;
  return `${[counted(rows.length, "kata"), ...counts].join(", ")}. ${next}`;
}

function withTags(katas: KataSummary[], typed: string[]): KataSummary[] {
  const tagsOf = ({ tags }: KataSummary): string[] => tags.map((tag) => tag.toLowerCase());
  const wanted = typed.map((tag) => tag.toLowerCase());
  const known = [...new Set(katas.flatMap(tagsOf))].sort();
  const unknown = wanted.find((tag) => !known.includes(tag));
  if (unknown !== undefined) {
    remark(
      harmless(
        `No kata has the tag "${unknown}".${
          didYouMean(unknown, known) || ` The tags are ${known.join(", ")}.`
        }`,
      ),
    );
  }
  return katas.filter((kata) => wanted.every((tag) => tagsOf(kata).includes(tag)));
}

async function listing(rows: Row[]): Promise<string[]> {
  const paint = paintFor(Deno.stdout);
  const widthOf = await widthMeasure(rows.flatMap(({ name, title }) => [name, title]));
  const lay = (withTitles: boolean, paint: ReturnType<typeof paintFor>): string[] =>
    table(
      rows.map(({ name, title, difficulty, tags, status }): Cell[] => [
        { text: oneLine(name), paint: (text) => paint("bold", text) },
        {
          text: difficulty ?? "",
          paint: (text) => difficulty ? paint(DIFFICULTY_COLOURS[difficulty], text) : text,
        },
        {
          text: status === "new" ? "" : status,
          paint: (text) => paint(STATUS_COLOURS[status], text),
        },
        ...withTitles ? [oneLine(title)] : [],
        { text: oneLine(tags.join(", ")), paint: (text) => paint("dim", text) },
      ]),
      { align: "", widthOf },
    );
  const fits = !Deno.stdout.isTerminal() ||
    lay(true, (_, text) => text).every((line) => widthOf(line) <= screenWidth());
  return lay(fits, paint);
}
