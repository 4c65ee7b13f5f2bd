import type * as Timing from "../engine/time_submissions.ts";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { loadKata, type LoadOptions } from "./load_kata.ts";

/** Like `loadKata`, but a package that leaves its time limit to be derived has that done first. */
export async function loadKataToJudge(
  query: string,
  context: Context,
  options: LoadOptions = {},
): Promise<Kata> {
  const kata = await loadKata(query, context, options);
  if (!kata.timing) return kata;
  const { timeSubmissions }: typeof Timing = await import(
    import.meta.resolve("../engine/time_submissions.ts")
  );
  await timeSubmissions(await loadKata(query, context), context);
  return await loadKata(query, context, { ...options, onNote: undefined });
}
