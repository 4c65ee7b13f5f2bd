/** Inputs that the user types, and the cases that they keep. */
import { basename } from "node:path";
import { Hono } from "hono";
import * as v from "valibot";
import { oneLine } from "../../check/visible.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { readInput } from "../../kata/read_input.ts";
import { shownPath } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { MIB, statOf } from "../../support/files.ts";
import { decode, normalise } from "../../support/text.ts";
import { type OwnCase, OwnCases } from "../../workspace/own_cases.ts";
import { bodyOf } from "../call.ts";
import { judgesAnyInput } from "../jobs/input.ts";
import type { CaseChange, LabelledInput, ListedCase } from "../protocol.ts";
import { asFields, fromFields, validInput } from "../typed_input.ts";
import type { Work } from "../work.ts";

const [PREVIEW_BYTES, PREVIEW_LENGTH, MOST_PREVIEWS] = [2 ** 14, 120, 100];

const formSchema = v.picklist(["customary", "solution", "text"]);
const nameSchema = v.object({ name: v.string() });

export function ownCaseRoutes(work: Work): Hono {
  const routes = new Hono();
  function post<Body>(
    path: string,
    [schema, answer]: [
      v.GenericSchema<unknown, Body>,
      (body: Body, code: KataCode) => Promise<object>,
    ],
  ): void {
    routes.post(
      `/api/katas/:kata/${path}`,
      (call) => work.withCode(call, async (code) => await answer(await bodyOf(call, schema), code)),
    );
  }
  post("inputs/fields", [
    v.object({ text: v.string(), form: v.optional(formSchema) }),
    ({ text, form }, code) => asFields(text, { code, form }),
  ]);
  post("inputs/text", [v.object({ form: formSchema, texts: v.array(v.string()) }), fromFields]);
  routes.get("/api/katas/:kata/cases", (call) => work.withCode(call, listed));
  post("cases", [v.object({ input: v.string(), name: v.optional(v.string()) }), keep]);
  post("cases/fields", [
    nameSchema,
    ({ name }, code) => opened(new OwnCases(code).named(name), code),
  ]);
  post("cases/remove", [
    nameSchema,
    ({ name }, code) => Promise.resolve(changed(new OwnCases(code).remove(name), code)),
  ]);
  post("cases/restore", [nameSchema, ({ name }, code) => {
    new OwnCases(code).restore(name);
    return Promise.resolve({});
  }]);
  return routes;
}

/** With a `name`, in place of that case. */
async function keep(
  { input: typed, name }: { input: string; name?: string },
  code: KataCode,
): Promise<CaseChange> {
  if (!judgesAnyInput(code.kata)) {
    throw new UserError(`${code.kata.name} has no reference solution to answer this input.`);
  }
  const [cases, input] = [new OwnCases(code), await validInput(typed, code)];
  if (name === undefined) return { path: shownPath(cases.add(input), code.context) };
  return changed(cases.replace(name, input), code);
}

function changed(batch: string, { context }: KataCode): CaseChange {
  return { path: shownPath(batch, context), undo: basename(batch) };
}

async function opened({ file }: OwnCase, code: KataCode): Promise<LabelledInput> {
  if (statOf(file)!.size > MIB) {
    throw new UserError(`${file} is over 1 MiB, which is too much for the page. Use an editor.`);
  }
  return await asFields(decode(normalise(readInput(file))), { code });
}

async function listed(code: KataCode): Promise<ListedCase[]> {
  const cases: ListedCase[] = [];
  for (const each of new OwnCases(code).list()) {
    const bytes = statOf(each.file)?.size ?? Infinity;
    const isShown = bytes <= PREVIEW_BYTES && cases.length < MOST_PREVIEWS;
    const typed = isShown ? await opened(each, code).catch(() => undefined) : undefined;
    const labels = typed?.labels ?? [];
    const text = typed?.texts.map((text, at) => labels[at] ? `${labels[at].name} = ${text}` : text)
      .join(", ").trim().slice(0, PREVIEW_LENGTH).replaceAll("\n", " ⏎ ");
    cases.push({ name: each.name, preview: oneLine(text ?? "") });
  }
  return cases;
}
