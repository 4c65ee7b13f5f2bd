/** What every route needs of a request: its kata, its body, and a context that ends with it. */
import type { Context as Call } from "hono";
import { HTTPException } from "hono/http-exception";
import * as v from "valibot";
import { aliasIndex } from "../kata/aliases.ts";
import type { Case, Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { kataFolders, listKatas } from "../workspace/collection.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";
import { selectCases } from "../workspace/select_cases.ts";

export type { Call };

export function notFound(message: string): HTTPException {
  return new HTTPException(404, { message });
}

/** The kata that the route names, by name or alias. Unlike on the command line, a path names none. */
export async function kataOf(call: Call, context: Context): Promise<Kata> {
  const name = call.req.param("kata") ?? "";
  const folder = kataFolders(context).find((entry) => entry.name === name)?.path ??
    aliasIndex(listKatas(context).katas)(name)[0]?.folder;
  if (!folder) throw notFound(`There is no kata called "${name}".`);
  return await loadKataToJudge(folder, context);
}

export async function bodyOf<T>(call: Call, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const result = v.safeParse(schema, await call.req.json().catch(() => undefined));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const message = `The request's ${v.getDotPath(issue) ?? "JSON"} is wrong. ${issue.message}.`;
  throw new HTTPException(400, { message });
}

/** The case with exactly this name, in any group. */
export function caseCalled(
  name: string | undefined,
  { kata, context }: { kata: Kata; context: Context },
): Case {
  const found = selectCases(kata, { context, hard: true }).find((each) => each.name === name);
  if (!found) throw notFound(`${kata.name} has no case called "${name ?? ""}".`);
  return found;
}
