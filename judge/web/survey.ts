/** What the screens for studying are all drawn from. */
import type { Step } from "../practice/roadmap.ts";
import { readTopics, type Topic } from "../practice/topics.ts";
import { type Context, withShortPaths } from "../support/context.ts";
import { listKatas } from "../workspace/collection.ts";
import { orWarn } from "../workspace/history_file.ts";
import { blankStanding, readStandings } from "../workspace/standings.ts";
import { statusReader } from "../workspace/status.ts";
import { veiler } from "./listed.ts";
import type * as Shown from "./study_protocol.ts";

/** The katas with their statuses, the topics, and what is wrong with any of them. */
export interface Survey {
  katas: Step[];
  topics: Topic[];
  warnings: string[];
  context: Context;
}

export async function survey(context: Context): Promise<Survey> {
  const { katas, broken: warnings } = listKatas(context);
  const warn = (warning: string): void => void warnings.push(warning);
  const statusOf = await statusReader(context, { warn });
  return {
    katas: katas.map(veiler(context)).map((kata) => ({ ...kata, status: statusOf(kata.name) })),
    topics: readTopics({ warn }),
    warnings: warnings.map((warning) => withShortPaths(warning, context)),
    context,
  };
}

export function named({ id, title }: Topic): Shown.Named {
  return { id, title };
}

export function kataLink({ name, title, difficulty }: Step): Shown.KataLink {
  return { name, title, difficulty };
}

export async function comingReviews({ katas, context }: Survey): Promise<Shown.ComingReview[]> {
  const standingOf = await readStandings(context).catch(orWarn()) ?? blankStanding;
  return katas.flatMap((kata) => {
    const { dueAt } = standingOf(kata.name);
    return dueAt === null ? [] : [{ ...kataLink(kata), dueAt }];
  }).sort((a, b) => a.dueAt - b.dueAt);
}
