/** Hints one at a time, and the editorial and reference after a solve or on request. */
import type { Kata } from "../kata/kata.ts";
import { languageCalled, languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Context } from "../support/context.ts";
import { MIB, readText } from "../support/files.ts";
import { newestAttempt } from "../workspace/attempts.ts";
import { orWarn, type Warn } from "../workspace/history_file.ts";
import {
  blankStanding,
  isDue,
  readStandings,
  type Standing,
  updateStanding,
} from "../workspace/standings.ts";
import { starterLanguage } from "../workspace/starter_for.ts";
import { modelsOf } from "./models.ts";

const MAX_BYTES = 4 * MIB;

/** `editorial.md`, as pieces of Markdown. */
export interface Editorial {
  hints: string[];
  explanation: string | null;
}

/** As much of a kata's help as the user may see now. */
export interface Help extends Editorial {
  /** How many hints there are, read or not. */
  hintCount: number;
  /** Whether the explanation and the reference are open. Until then both are `null`. */
  isOpen: boolean;
  reference: ShownModel | null;
}

/** The model solution in the user's language, or failing that the reference. */
export interface ShownModel {
  path: string;
  source: string;
  /** The name of its language. */
  language: string | null;
  /** The name of the user's language, where the kata has no model in it. */
  missing: string | null;
  /** The other models' languages, as `--lang` takes them. */
  others: string[];
}

/** Without a usable history help is still given, but not remembered, and `warn` is told why. */
export interface HelpOptions {
  context: Context;
  warn?: Warn;
  /** The language of the model; by default that of the newest attempt. */
  lang?: string;
}

/** The help that has been given or earned so far. It changes nothing. */
export async function helpSoFar(kata: Kata, options: HelpOptions): Promise<Help> {
  const { context, warn } = options;
  // A slip in the language is refused before any help counts as taken.
  if (options.lang !== undefined) languageCalled(options.lang, loadLanguages(context));
  const standingOf = await readStandings(context).catch(orWarn(warn)) ?? blankStanding;
  return helpAt(kata, { ...options, standing: standingOf(kata.name) });
}

/** Reveals one more hint, if there is one; or with `upTo`, that many in all. */
export function revealHint(kata: Kata, options: HelpOptions & { upTo?: number }): Promise<Help> {
  const count = editorialOf(kata).hints.length;
  const change = ({ hints }: Standing): Partial<Standing> => ({
    hints: Math.min(count, Math.max(hints, options.upTo ?? hints + 1)),
  });
  return reveal(kata, { ...options, change });
}

/** Opens the explanation and the reference. Before a solve, that brings the next review nearer. */
export function revealEditorial(kata: Kata, options: HelpOptions): Promise<Help> {
  return reveal(kata, { ...options, change: () => ({ peeked: true }) });
}

export function parseEditorial(markdown: string): Editorial {
  const lines = markdown.split(/[\r\n]/);
  const hints: string[][] = [];
  let fence: string | undefined;
  let end = lines.length;
  for (const [index, line] of lines.entries()) {
    const [, marks, info] = line.match(/^ {0,3}(`{3,}|~{3,})(.*)/) ?? [];
    if (!fence) fence = info?.includes("`") ? undefined : marks;
    else if (marks?.startsWith(fence) && !info.trim()) fence = undefined;
    const heading = fence ? undefined : line.match(/^ {0,3}##\s+(.*)/)?.[1];
    if (heading === undefined) hints.at(-1)?.push(line);
    else if (/^hint\s*(\d|$)/i.test(heading)) hints.push([]);
    else if (hints.length > 0) {
      end = index;
      break;
    }
  }
  return {
    hints: hints.map((hint) => hint.join("\n").trim()).filter(Boolean),
    explanation: lines.slice(hints.length > 0 ? end : 0).join("\n").trim() || null,
  };
}

async function reveal(
  kata: Kata,
  { context, warn, lang, change }: HelpOptions & { change(standing: Standing): Partial<Standing> },
): Promise<Help> {
  const blank = blankStanding(kata.name);
  const standing = await updateStanding(kata.name, {
    context,
    change: (standing) => isEarned(standing) ? {} : change(standing),
  }).catch(orWarn(warn));
  return helpAt(kata, { context, lang, standing: standing ?? { ...blank, ...change(blank) } });
}

/** Falling due, or a practice round, closes the editorial again until the next solve. */
function isEarned(standing: Standing): boolean {
  const { solvedAt, roundAt, dueAt } = standing;
  return solvedAt !== null && solvedAt >= Math.max(roundAt ?? 0, isDue(standing) ? dueAt! : 0);
}

export function editorialOf({ files: { editorial } }: Kata): Editorial {
  return parseEditorial(editorial ? readText(editorial, MAX_BYTES) : "");
}

function helpAt(kata: Kata, { standing, ...options }: HelpOptions & { standing: Standing }): Help {
  const { hints, explanation } = editorialOf(kata);
  const isOpen = standing.peeked || isEarned(standing);
  return {
    hints: isOpen ? hints : hints.slice(0, standing.hints),
    hintCount: hints.length,
    isOpen,
    explanation: isOpen ? explanation : null,
    reference: isOpen ? shownModel(kata, options) : null,
  };
}

function shownModel(kata: Kata, { context, lang }: HelpOptions): ShownModel | null {
  const languages = loadLanguages(context);
  const models = modelsOf(kata, languages);
  if (models.length === 0) return null;
  const used = languageOf(newestAttempt(kata.name, context) ?? "", languages);
  const wanted = starterLanguage(lang ?? used?.id, context);
  const own = models.find(({ language }) => language?.id === wanted.id);
  const { path, language } = own ?? models[0];
  const others = models.flatMap((model) =>
    model.language && model.language !== language ? [model.language.extensions[0]] : []
  );
  return {
    path,
    source: readText(path, MAX_BYTES),
    language: language?.name ?? null,
    missing: own ? null : wanted.name,
    others: [...new Set(others)],
  };
}
