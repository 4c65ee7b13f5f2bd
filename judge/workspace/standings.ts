/** One row a kata that sums up its history, so that `list` costs the same after any number of runs. */
import type { Context } from "../support/context.ts";
import { type Database, readHistory, writeHistory } from "./history_file.ts";

/** Where the user stands with a kata. Times are milliseconds since 1970. */
export interface Standing {
  kata: string;
  /** The latest run. */
  triedAt: number | null;
  /** The latest full run that was accepted. */
  solvedAt: number | null;
  dueAt: number | null;
  /** When the latest practice round began. */
  roundAt: number | null;
  /** How many hints were read since the last review. */
  hints: number;
  /** Whether the editorial or the reference was opened early since the last review. */
  peeked: boolean;
}

const SELECT = `SELECT kata, tried_at AS triedAt, solved_at AS solvedAt, due_at AS dueAt,
  round_at AS roundAt, hints, peeked FROM standings`;

export function blankStanding(kata: string): Standing {
  const never = { triedAt: null, solvedAt: null, dueAt: null, roundAt: null };
  return { kata, ...never, hints: 0, peeked: false };
}

/** Looks up any kata's standing, as it was when this was called. */
export async function readStandings(context: Context): Promise<(kata: string) => Standing> {
  const rows = await readHistory(context, (database) => database.prepare(SELECT).all());
  const standings = new Map(rows?.map((row) => [row.kata, fromRow(row)]));
  return (kata) => standings.get(kata) ?? blankStanding(kata);
}

/** Applies `change` to the standing as it is at that moment, and returns the result. */
export function updateStanding(
  kata: string,
  { context, change }: { context: Context; change(standing: Standing): Partial<Standing> },
): Promise<Standing> {
  return writeHistory(context, (database) => {
    const before = standingIn(database, kata);
    return changeStanding(database, { ...before, ...change(before) });
  });
}

export function standingIn(database: Database, kata: string): Standing {
  const row = database.prepare(`${SELECT} WHERE kata = ?`).get(kata);
  return row ? fromRow(row) : blankStanding(kata);
}

export function changeStanding(database: Database, standing: Standing): Standing {
  database.prepare(
    "REPLACE INTO standings VALUES (:kata, :triedAt, :solvedAt, :dueAt, :roundAt, :hints, :peeked)",
  ).run({ ...standing, peeked: Number(standing.peeked) });
  return standing;
}

export function isDue({ dueAt }: Standing): boolean {
  return dueAt !== null && dueAt <= Date.now();
}

function fromRow(row: Record<string, unknown>): Standing {
  return { ...row as unknown as Standing, peeked: Boolean(row.peeked) };
}
