import { oneLine } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { FILTER_FLAGS, filtered } from "../cli/filter_flags.ts";
import { searched } from "../kata/search.ts";
import { byTopic } from "../practice/path.ts";
import type { Step } from "../practice/roadmap.ts";
import { readTopics, type Topic } from "../practice/topics.ts";
import { kataRows } from "../report/listing.ts";
import { print, printJson } from "../report/output.ts";
import { paintFor } from "../report/style.ts";
import { warner } from "../report/warner.ts";
import type { Context } from "../support/context.ts";
import { counted } from "../support/text.ts";
import { listKatas } from "../workspace/collection.ts";
import { statusReader } from "../workspace/status.ts";

export const command = defineCommand({
  usage: "list [WORD...]",
  about: "Lists the katas by topic, with their difficulty, their tags and your status.\n" +
    "Each WORD must be in a kata's name, title, aliases, topic or tags: list dp, list 200.",
  flags: { ...FILTER_FLAGS, ...JSON_FLAG },
  async run({ args, flags, context }) {
    const { katas, broken } = listKatas(context);
    const warn = (message: string): void => void broken.push(message);
    const statusOf = await statusReader(context, { warn });
    const topics = readTopics({ warn });
    const rows = searched(filtered(katas, flags), args.join(" "), { topics })
      .map((kata): Step => ({ ...kata, status: statusOf(kata.name) }));
    if (flags.json) printJson({ katas: rows.map(({ folder: _, ...row }) => row) });
    else print([...await listing(rows, topics), summary(rows, context)].join("\n"));
    broken.forEach(warner(context));
  },
});

function summary(rows: Step[], { invocation }: Context): string {
  if (rows.length === 0) return `0 katas. See them all:  ${invocation} list`;
  const counts = (["solved", "tried", "due"] as const)
    .map((wanted) => [rows.filter(({ status }) => status === wanted).length, wanted] as const)
    .filter(([count]) => count > 0).map((count) => count.join(" "));
  const next = rows.some(({ status }) => status === "due")
    ? `Review one:  ${invocation} practice`
    : `Read one:  ${invocation} show KATA`;
  const line = `${[counted(rows.length, "kata"), ...counts].join(", ")}. ${next}`;
  const isLong = rows.filter(({ topic }) => topic).length > 40;
  return isLong
    ? `${line}\nSearch:  ${invocation} list WORD    Where to start:  ${invocation} roadmap`
    : line;
}

async function listing(rows: Step[], topics: Topic[]): Promise<string[]> {
  const paint = paintFor(Deno.stdout);
  const rowOf = await kataRows(rows, { paint, aside: ({ tags }) => tags.join(", ") });
  const hasTopics = rows.some(({ topic }) => topic);
  return byTopic(rows, topics).filter(({ katas }) => katas.length > 0).flatMap((section) => [
    ...hasTopics ? [paint(["bold", "cyan"], oneLine(section.title))] : [],
    ...section.katas.map(rowOf),
    "",
  ]);
}
