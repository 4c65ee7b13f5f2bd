/** What there is to read and see: statements, pictures, drawings and hints. */
import { extname, join } from "node:path";
import { Hono } from "hono";
import * as v from "valibot";
import { inputOf } from "../../engine/case_data.ts";
import { limitsFor } from "../../engine/limits.ts";
import { type CaseSource, hasGenerator, type Kata } from "../../kata/kata.ts";
import { STATEMENT_FOLDERS, statementOf } from "../../kata/statement_of.ts";
import { languageOf, loadLanguages } from "../../languages/language_table.ts";
import {
  editorialOf,
  type Help,
  helpSoFar,
  revealEditorial,
  revealHint,
  type ShownModel,
} from "../../practice/hints.ts";
import { modelsOf } from "../../practice/models.ts";
import { type Context, withShortPaths } from "../../support/context.ts";
import { isFile, isWithin, MIB, readBytes, readText, statOf } from "../../support/files.ts";
import { decode } from "../../support/text.ts";
import { newestAttempt } from "../../workspace/attempts.ts";
import { BestAnswers } from "../../workspace/best_answers.ts";
import { starterLanguage } from "../../workspace/starter_for.ts";
import { statusReader } from "../../workspace/status.ts";
import { bodyOf, type Call, caseCalled, kataOf, notFound } from "../call.ts";
import { judgesAnyInput } from "../jobs/input.ts";
import { listed, veiler } from "../listed.ts";
import { markdownHtml, PICTURE_TYPES } from "../markdown_html.ts";
import { pdfPicture } from "../pdf_picture.ts";
import type { KataPage, ShownHelp } from "../protocol.ts";
import { inPageWords } from "../shown.ts";
import type { Work } from "../work.ts";

const SAMPLE_BYTES = 4096;

const drawingSchema = v.union([
  v.object({ input: v.string(), answer: v.optional(v.string()) }),
  v.object({ name: v.string(), answer: v.optional(v.string()), best: v.optional(v.boolean()) }),
]);

/** A hint is asked for by its number, so that asking twice, or in two places, gives one. */
const revealSchema = v.object({
  reveal: v.union([v.literal("editorial"), v.pipe(v.number(), v.integer(), v.minValue(1))]),
});

export function readingRoutes(work: Work): Hono {
  const { context } = work;
  const routes = new Hono();
  routes.get("/api/katas/:kata", async (call) => call.json(await kataPage(call, context)));

  routes.get("/katas/:kata/pictures/:path{.+}", async (call) => {
    const { folder } = await kataOf(call, context);
    const named = STATEMENT_FOLDERS.map((each) => join(folder, each, call.req.param("path")))
      .find(isFile);
    const path = named ? Deno.realPathSync(named) : "";
    const isPdf = /\.pdf$/i.test(path);
    const type = PICTURE_TYPES[isPdf ? ".svg" : extname(path).toLowerCase()];
    if (!type || !isWithin(path, Deno.realPathSync(folder))) {
      throw notFound("The kata has no such picture.");
    }
    if (isPdf) {
      const drawing = await work.track(() => pdfPicture(path, context));
      return call.body(drawing, 200, { "content-type": type });
    }
    const picture = readBytes(path, 16 * MIB) as Uint8Array<ArrayBuffer>;
    return call.body(picture, 200, { "content-type": type });
  });

  routes.post("/api/katas/:kata/drawings", (call) =>
    work.withCode(call, async (code) => {
      const wanted = await bodyOf(call, drawingSchema);
      if ("input" in wanted) return { svg: await code.view(wanted) };
      const input = await inputOf(caseCalled(wanted.name, code), code);
      const best = wanted.best ? await new BestAnswers(code).standing(input) : undefined;
      const answer = best ? readText(best.file) : wanted.answer;
      return { svg: await code.view({ input: decode(input), answer }) };
    }));

  routes.on(["GET", "POST"], "/api/katas/:kata/help", async (call) => {
    const kata = await kataOf(call, context);
    const { reveal } = call.req.method === "POST" ? await bodyOf(call, revealSchema) : {};
    const options = { context, lang: call.req.query("language") };
    const help = typeof reveal === "number"
      ? await revealHint(kata, { ...options, upTo: reveal })
      : await (reveal ? revealEditorial : helpSoFar)(kata, options);
    return call.json(shownHelp(help, { kata, context }));
  });
  return routes;
}

async function kataPage(call: Call, context: Context): Promise<KataPage> {
  const kata = await kataOf(call, context);
  const { name, files, cases } = kata;
  const languages = loadLanguages(context);
  const language = languageOf(newestAttempt(name, context) ?? "", languages) ??
    starterLanguage(undefined, context);
  const statement = statementOf(kata);
  const isAnswered = Boolean(files.solution) && kata.grader.answers === "needed";
  const notes = [...kata.warnings ?? [], ...kata.notes ?? []];
  const editorial = editorialOf(kata);
  return {
    ...listed({ ...veiler(context)(kata), status: (await statusReader(context))(name) }),
    statementHtml: markdownHtml(kata.contract ? inPageWords(statement) : statement, name),
    notes: notes.map((note) => withShortPaths(note, context)),
    memoryLimitMb: kata.memoryLimitMb,
    languages: languages.map((language) => ({
      id: language.id,
      name: language.name,
      timeLimitMs: limitsFor(kata, { language, context }).timeMs,
      traces: language.abilities?.tracing !== undefined,
    })),
    language: language.id,
    scored: kata.grader.scorer !== undefined,
    // For a customary call, the kata's own larger cases are the bonus tier.
    hasHard: Boolean(kata.signature && kata.contract) ||
      cases.some(({ group }) => group === "hard"),
    drawable: Boolean(files.view),
    generates: isAnswered && hasGenerator(kata),
    takesInput: kata.grader.assess !== undefined,
    judgesInput: judgesAnyInput(kata),
    hasHints: editorial.hints.length > 0,
    reward: editorial.explanation ? "explanation" : files.solution ? "reference solution" : null,
    sampleInput: shortInput(cases[0]?.source),
  };
}

function shortInput(source: CaseSource | undefined): string {
  if (source?.kind === "listed") return source.input.length < SAMPLE_BYTES ? source.input : "";
  if (source?.kind !== "files") return "";
  return (statOf(source.input)?.size ?? Infinity) < SAMPLE_BYTES ? readText(source.input) : "";
}

function referenceMarkdown({ source, path, language, missing }: ShownModel): string {
  const longest = (source.match(/~+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "~".repeat(longest + 1);
  const block = `${fence}${extname(path).slice(1)}\n${source.trimEnd()}\n${fence}`;
  const lack = missing ? `This kata has no model in ${missing}.\n\n` : "";
  return `## The model solution${language ? ` in ${language}` : ""}\n\n${lack}${block}`;
}

function shownHelp(help: Help, { kata, context }: { kata: Kata; context: Context }): ShownHelp {
  const { hints, hintCount, isOpen, explanation, reference } = help;
  const models = modelsOf(kata, loadLanguages(context)).flatMap(({ language }) => language ?? []);
  return {
    hintsHtml: hints.map((hint) => markdownHtml(hint, kata.name)),
    hintCount,
    isOpen,
    models: [...new Set(models)].map(({ id, name }) => ({ id, name })),
    explanationHtml: explanation && markdownHtml(explanation, kata.name),
    modelHtml: reference && markdownHtml(referenceMarkdown(reference), kata.name),
  };
}
