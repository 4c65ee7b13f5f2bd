import { basename, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { KataCode } from "../engine/kata_code.ts";
import type { ScoredAnswer } from "../graders/grader.ts";
import { isBetter } from "../kata/is_better.ts";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { entriesOf, isFile, readBytes, writeAtomically, writeNew } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { decode, normalise } from "../support/text.ts";

/** How an answer was made. */
export interface Origin {
  command: string;
  /** The solver's source file, or the answer file that was scored. */
  source: string | null;
  /** Copies of the solver's source files, in `best/sources/`. */
  sourceCopies?: string[];
}

/** One improvement, as the log beside a best answer holds it. */
export interface Improvement extends Origin {
  answerSha256: string;
  score: number;
  at: string;
  late: boolean;
}

export interface Best {
  file: string;
  score: number;
  /** Absent if the file was put there by hand. */
  made?: Improvement;
}

export interface Offered {
  best: Best;
  previous: Best | undefined;
}

/** How many hexadecimal digits of the input's hash a best answer's name holds. */
export const KEY_LENGTH = 12;
const LOCK_RETRY_MS = 10;

export function bestFolder(kata: Kata, { workspace }: Context): string {
  return join(workspace, kata.name, "best");
}

/**
 * The best answer per scenario, as `best/<scenario>.<input hash>.out`, with a log of improvements
 * in a `.json` beside it. The `.out` file is the truth: it is scored afresh whenever it is compared,
 * and the log entry that describes it is found by its hash. The log is written first, so a judge
 * that is killed between the two writes leaves the old answer with its old entry.
 */
export class BestAnswers {
  readonly #code: KataCode;
  readonly folder: string;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(code: KataCode, folder: string = bestFolder(code.kata, code.context)) {
    this.#code = code;
    this.folder = folder;
  }

  /** The best valid answer that is kept for this input. */
  async standing(input: Uint8Array): Promise<Best | undefined> {
    let best: Best | undefined;
    // Copying a teammate's folder over one's own can leave several for one input.
    for (const file of await this.#filesFor(input)) {
      const answer = readBytes(file);
      const texts = { input: decode(input), answer: decode(normalise(answer)) };
      const score = await this.#code.score(texts);
      if (typeof score !== "number") continue;
      if (best && !isBetter(score, { than: best.score, kata: this.#code.kata })) continue;
      const hash = await sha256(answer);
      const made = readLog(file)?.findLast(({ answerSha256 }) => answerSha256 === hash);
      best = { file, score, made };
    }
    return best;
  }

  /** Keeps a valid answer if it beats the best so far. */
  offer(answer: ScoredAnswer, origin: () => Origin | Promise<Origin>): Promise<Offered> {
    const offered = this.#queue.then(async () => {
      Deno.mkdirSync(this.folder, { recursive: true });
      // The system releases the lock however its holder ends.
      using lock = Deno.openSync(join(this.folder, ".lock"), { create: true, write: true });
      // Deno's lock() waits on a copy of the descriptor, which can outlive it and keep the lock.
      while (!lock.tryLockSync(true)) await sleep(LOCK_RETRY_MS);
      return await this.#offerNow(answer, origin);
    });
    this.#queue = offered.catch(() => {});
    return offered;
  }

  /** Keeps a copy of a source file under its hash, and returns the copy's name. */
  async keepSource({ path, content }: { path: string; content: Uint8Array }): Promise<string> {
    const extension = extname(path);
    const name = `${basename(path, extension)}.${await shortHashOf(content)}${extension}`;
    writeNew(join(this.folder, "sources", name), content);
    return name;
  }

  async #offerNow(
    { name, input, answer, score, late }: ScoredAnswer,
    origin: () => Origin | Promise<Origin>,
  ): Promise<Offered> {
    const { kata } = this.#code;
    const previous = await this.standing(input);
    const isOnTimeAtLast = score === previous?.score && previous.made?.late && !late;
    if (previous && !isOnTimeAtLast && !isBetter(score, { than: previous.score, kata })) {
      return { best: previous, previous };
    }
    const inputSha256 = await sha256(input);
    const file = previous?.file ??
      join(this.folder, `${basename(name)}.${inputSha256.slice(0, KEY_LENGTH)}.out`);
    const log = readLog(file);
    if (!previous) await setAside(file);
    if (!log) await setAside(logOf(file));
    const answerSha256 = await sha256(answer);
    const made = { answerSha256, score, at: new Date().toISOString(), late, ...await origin() };
    const improvements = [...log ?? [], made];
    const text = JSON.stringify({ version: 1, inputSha256, improvements }, null, 2);
    writeAtomically(logOf(file), text + "\n");
    writeAtomically(file, answer);
    return { best: { file, score, made }, previous };
  }

  async #filesFor(input: Uint8Array): Promise<string[]> {
    const ending = `.${await shortHashOf(input)}.out`;
    return entriesOf(this.folder).map(({ path }) => path).filter((path) => path.endsWith(ending))
      .sort();
  }
}

export async function shortHashOf(content: Uint8Array): Promise<string> {
  return (await sha256(content)).slice(0, KEY_LENGTH);
}

function logOf(answerFile: string): string {
  return answerFile.replace(/\.out$/, ".json");
}

function readLog(answerFile: string): Improvement[] | undefined {
  return ignoringErrors(() => {
    const { version, improvements } = JSON.parse(Deno.readTextFileSync(logOf(answerFile)));
    const isEntry = (entry?: Partial<Improvement>): boolean =>
      typeof entry?.at === "string" && typeof entry.command === "string";
    return version === 1 && improvements.every(isEntry) ? improvements : undefined;
  });
}

/** Keeps a file that cannot be used, such as an answer that was edited until it was invalid. */
async function setAside(path: string): Promise<void> {
  if (!isFile(path)) return;
  const content = readBytes(path);
  writeNew(`${path}.${(await sha256(content)).slice(0, 8)}.unusable`, content);
}
