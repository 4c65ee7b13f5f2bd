/** The record of runs. Unless it says otherwise, each function may throw a `HistoryError`. */
import type { Report, Verdict } from "../engine/result.ts";
import type { Context } from "../support/context.ts";
import { sha256 } from "../support/hash.ts";
import { orWarn, readHistory, requireSound, writeHistory } from "./history_file.ts";
import { changeStanding, type Standing, standingIn } from "./standings.ts";

export interface PastRun extends Pick<Report, "candidate" | "score" | "diagnosis"> {
  id: number;
  kata: string;
  /** In ISO 8601, UTC. */
  at: string;
  verdict: Verdict;
  passed: number;
  total: number;
  /** Whether it had all the kata's own cases, limits and checker. */
  full: boolean;
  language: string | null;
  failedCase: string | null;
  slowestMs: number | null;
  memoryKb: number | null;
  hasSource: boolean;
}

export type NewRun = Omit<PastRun, "id" | "at" | "hasSource"> & { source?: Uint8Array };

export interface Activity {
  /** In milliseconds since 1970. */
  at: number;
  runs: number;
  /** The full runs among them that were accepted. */
  accepted: number;
}

export interface Recorded {
  /** Where the user stood with the kata before this run. */
  before: Standing;
  /** Whether this run solves the kata with a source that has never solved it before. */
  isNewSolution: boolean;
}

/** Adds one row, however many cases there were. A source is kept once, however often it runs. */
export async function recordRun(run: NewRun, context: Context): Promise<Recorded> {
  const { kata, verdict, source, full, ...figures } = run;
  const hash = source ? await sha256(source) : null;
  return await writeHistory(context, (database) => {
    const at = Date.now();
    const before = standingIn(database, kata);
    const solves = full && verdict === "AC";
    const isNewSolution = solves && !database.prepare(
      "SELECT 1 FROM runs WHERE kata = ? AND source IS ? AND verdict = 'AC' AND is_full",
    ).get(kata, hash);
    if (source) database.prepare("INSERT OR IGNORE INTO sources VALUES (?, ?)").run(hash, source);
    database.prepare(
      `INSERT INTO runs VALUES (NULL, :kata, :at, :verdict, :passed, :total, :full, :candidate,
        :language, :hash, :failedCase, :slowestMs, :memoryKb, :score, :diagnosis)`,
    ).run({ ...figures, kata, at, verdict, full: Number(full), hash });
    changeStanding(database, { ...before, triedAt: at, ...solves && { solvedAt: at } });
    return { before, isNewSolution };
  });
}

/** The runs of one kata or of all, newest first. */
export async function pastRuns(
  context: Context,
  { kata, limit = -1 }: { kata?: string; limit?: number } = {},
): Promise<PastRun[]> {
  const rows = await readHistory(context, (database) => {
    requireSound(database);
    return database.prepare(
      `SELECT id, kata, at, verdict, passed, total, is_full AS "full", candidate, language,
        failed_case AS failedCase, slowest_ms AS slowestMs, memory_kb AS memoryKb, score, diagnosis,
        source IS NOT NULL AS hasSource
      FROM runs WHERE :kata IS NULL OR kata = :kata ORDER BY id DESC LIMIT :limit`,
    ).all({ kata: kata ?? null, limit });
  });
  return (rows ?? []).map((row) => ({
    ...row as unknown as PastRun,
    at: new Date(Number(row.at)).toISOString(),
    full: Boolean(row.full),
    hasSource: Boolean(row.hasSource),
  }));
}

/** A kata's runs in a span of time, oldest first. Runs of the same file have the same `source`. */
export async function runsBetween(
  kata: string,
  { from, to, context }: { from: number; to: number; context: Context },
): Promise<{ at: number; verdict: Verdict; full: boolean; source: string }[]> {
  const rows = await readHistory(context, (database) =>
    database.prepare(
      `SELECT at, verdict, is_full, coalesce(source, id) AS source FROM runs
      WHERE kata = ? AND at BETWEEN ? AND ? ORDER BY id`,
    ).all(kata, from, to));
  return (rows ?? []).map((row) => ({
    at: Number(row.at),
    verdict: row.verdict as Verdict,
    full: Boolean(row.is_full),
    source: String(row.source),
  }));
}

/** Every quarter of an hour that had a run, oldest first. These add up to days in any time zone. */
export async function activity(context: Context): Promise<Activity[]> {
  const rows = await readHistory(context, (database) =>
    database.prepare(
      `SELECT min(at) AS at, count(*) AS runs, sum(verdict = 'AC' AND is_full) AS accepted
      FROM runs GROUP BY at / 900000 ORDER BY at`,
    ).all());
  return (rows ?? []) as unknown as Activity[];
}

/** The file that a run judged, byte for byte. */
export async function sourceOfRun(
  id: number,
  context: Context,
  { kata }: { kata?: string } = {},
): Promise<Uint8Array | undefined> {
  const row = await readHistory(context, (database) =>
    database.prepare(
      `SELECT content FROM runs JOIN sources ON source = sha256
    WHERE id = :id AND kata = coalesce(:kata, kata)`,
    ).get({ id, kata: kata ?? null }));
  return row?.content as Uint8Array | undefined;
}

/** How many different sources have built and failed since the kata's last solve or review. */
export async function failedTries(
  { kata, solvedAt }: Pick<Standing, "kata" | "solvedAt">,
  context: Context,
): Promise<number> {
  const row = await readHistory(context, (database) =>
    database.prepare(
      `SELECT count(DISTINCT coalesce(source, id)) AS tries FROM runs
      WHERE kata = :kata AND verdict NOT IN ('AC', 'CE', 'JE') AND at > :solvedAt
        AND at > (SELECT coalesce(max(at), 0) FROM reviews WHERE kata = :kata)`,
    ).get({ kata, solvedAt: solvedAt ?? 0 }));
  return Number(row?.tries ?? 0);
}

/** The case that decided the latest failure, `--cases` aside. An unusable history has none. */
export async function lastFailedCase(kata: string, context: Context): Promise<string | undefined> {
  const row = await readHistory(context, (database) =>
    database.prepare(
      `SELECT failed_case FROM runs WHERE kata = ? AND failed_case NOT LIKE 'cases/%'
      ORDER BY id DESC LIMIT 1`,
    ).get(kata)).catch(orWarn());
  return row?.failed_case as string | undefined;
}
