import { harmless } from "../check/visible.ts";
import { defineCommand } from "../cli/command.ts";
import { toleranceAdvice } from "../kata/tolerance_advice.ts";
import type { Language } from "../languages/language.ts";
import { print, remark } from "../report/output.ts";
import { wrap } from "../report/table.ts";
import { screenOf } from "../report/terminal.ts";
import { type Context, shownPath } from "../support/context.ts";
import { messageOf, UserError } from "../support/errors.ts";
import { writeNew } from "../support/files.ts";
import { counted } from "../support/text.ts";
import { attemptPath, newestAttempt } from "../workspace/attempts.ts";
import {
  caveatOf,
  type CompanionProblem,
  decimalPlaces,
  parseProblem,
  saveProblem,
} from "../workspace/importing/companion.ts";
import { bodyOf, RefusedRequest } from "../workspace/importing/companion_request.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { starterFor, starterLanguage } from "../workspace/starter_for.ts";

/** One of the ports that the extension sends to without being set up. */
const DEFAULT_PORT = 10043;

interface Inbox {
  language: Language;
  /** How many problems of each unfinished contest have come. */
  arrived: Map<string, number>;
  context: Context;
}

export const command = defineCommand({
  usage: "listen",
  about: "Receives problems and contests from the Competitive Companion browser extension.\n" +
    "Each becomes a kata in the workspace, with its samples and a starter.",
  flags: {
    port: {
      value: "N",
      range: [0, 65535],
      help: `the port; ${DEFAULT_PORT} by default, 0 for any`,
    },
    lang: { value: "LANG", help: "the starters' language; by default the one you used last" },
  },
  async run({ flags: { port = DEFAULT_PORT, lang }, context }) {
    const inbox: Inbox = { language: starterLanguage(lang, context), arrived: new Map(), context };
    const server = serve(port, inbox);
    print(
      `Listening on http://127.0.0.1:${server.addr.port}/ until Ctrl-C.`,
      "Open a problem or a contest in your browser, and click Competitive Companion's green plus.",
    );
    await server.finished;
  },
});

function serve(port: number, inbox: Inbox): Deno.HttpServer<Deno.NetAddr> {
  const { signal } = inbox.context;
  const answer = async (request: Request): Promise<Response> => {
    try {
      return Response.json({ kata: await receive(parseProblem(await bodyOf(request)), inbox) });
    } catch (error) {
      const isSenders = error instanceof UserError;
      const status = error instanceof RefusedRequest ? error.status : isSenders ? 400 : 500;
      const failure = isSenders ? "Refused a request" : "Could not save a problem";
      const message = `${failure}: ${messageOf(error)}.`;
      remark(harmless(message));
      return Response.json({ error: { message } }, { status });
    }
  };
  try {
    return Deno.serve({ hostname: "127.0.0.1", port, signal, onListen() {} }, answer);
  } catch (error) {
    const isTaken = error instanceof Deno.errors.AddrInUse;
    throw new UserError(
      `Port ${port} ${isTaken ? "is in use" : `cannot be opened (${messageOf(error)})`}. Choose ` +
        "another with --port, and add it to the extension's custom ports.",
    );
  }
}

/** Returns the kata's name. */
async function receive(problem: CompanionProblem, inbox: Inbox): Promise<string> {
  const { language, context } = inbox;
  const { name, isNew } = saveProblem(problem, context);
  const kata = await loadKata(name, context);
  // A starter beside an attempt in another language would be the newest, and hide it.
  const attempt = newestAttempt(name, context);
  const file = attempt ?? attemptPath(name, language, context);
  if (!attempt) writeNew(file, await starterFor(kata, language));
  const { paint, width } = screenOf(context);
  const state = isNew ? counted(kata.cases.length, "sample") : "here already";
  const tolerance = decimalPlaces(problem) > 0 && toleranceAdvice(kata, context);
  const caveats = [caveatOf(problem), tolerance]
    .flatMap((caveat) => caveat ? wrap(harmless(caveat), width - 4) : []);
  print(
    "",
    `${paint("bold", harmless(kata.title))} · ${state}${placeInContest(problem, inbox)}`,
    ...caveats.map((line) => `  ${paint("yellow", line)}`),
    `  Edit:   ${harmless(shownPath(file, context))}${attempt ? " (left as it is)" : ""}`,
    `  Judge:  ${paint("cyan", `${context.invocation} ${name}`)}`,
  );
  return name;
}

function placeInContest({ batch }: CompanionProblem, { arrived }: Inbox): string {
  if (!batch || batch.size <= 1) return "";
  const count = (arrived.get(batch.id) ?? 0) + 1;
  if (count < batch.size) arrived.set(batch.id, count);
  else arrived.delete(batch.id);
  return ` · ${count} of ${batch.size}`;
}
