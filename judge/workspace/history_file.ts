/**
 * The workspace's SQLite database. It is opened for one transaction at a time and closed again, so
 * judges take turns, and one that is killed leaves a journal that the next one rolls back.
 */
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import type { Context } from "../support/context.ts";
import { messageOf, UserError } from "../support/errors.ts";
import { MIB, statOf } from "../support/files.ts";

export type Database = DatabaseSync;

export const HISTORY_FILE = "history.sqlite";
/** "kata" in ASCII. */
const APPLICATION_ID = 0x6b617461;
const SCHEMA_VERSION = 1;
const PATIENCE_SECONDS = 10;
/** Past this size, reading every page before each write would be felt. */
const ALWAYS_CHECKED_BYTES = 2 * MIB;

// Times are milliseconds since 1970. docs/practice.md explains the columns.
const SCHEMA = `
  CREATE TABLE sources (sha256 TEXT PRIMARY KEY, content BLOB NOT NULL);
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY, kata TEXT NOT NULL, at INTEGER NOT NULL, verdict TEXT NOT NULL,
    passed INTEGER NOT NULL, total INTEGER NOT NULL, is_full INTEGER NOT NULL,
    candidate TEXT, language TEXT, source TEXT REFERENCES sources, failed_case TEXT,
    slowest_ms REAL, memory_kb REAL, score REAL, diagnosis TEXT
  );
  CREATE INDEX runs_by_kata ON runs (kata);
  CREATE TABLE reviews (
    id INTEGER PRIMARY KEY, kata TEXT NOT NULL, at INTEGER NOT NULL, grade TEXT NOT NULL,
    tries INTEGER NOT NULL, hints INTEGER NOT NULL, elapsed_ms INTEGER
  );
  CREATE TABLE standings (
    kata TEXT PRIMARY KEY, tried_at INTEGER, solved_at INTEGER, due_at INTEGER, round_at INTEGER,
    hints INTEGER NOT NULL DEFAULT 0, peeked INTEGER NOT NULL DEFAULT 0
  ) WITHOUT ROWID;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${SCHEMA_VERSION};`;

/** The history cannot be used, and has been left as it was. Whatever can go on without it should. */
export class HistoryError extends UserError {}

export type Warn = (message: string) => void;

/** A `catch` handler that turns a `HistoryError` into a warning and no result. */
export function orWarn(warn?: Warn): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof HistoryError)) throw error;
    warn?.(error.message);
  };
}

/** Gives `undefined`, and creates nothing, where there is no history yet. */
export async function readHistory<T>(
  context: Context,
  read: (database: Database) => T,
): Promise<T | undefined> {
  if (!statOf(join(context.workspace, HISTORY_FILE))) return undefined;
  return await withDatabase(context, (database, path) => {
    database.exec("BEGIN");
    return hasSchema(database, path) ? read(database) : undefined;
  });
}

/** Makes all of `write`'s changes, or none. */
export function writeHistory<T>(context: Context, write: (database: Database) => T): Promise<T> {
  return withDatabase(context, (database, path) => {
    database.exec("BEGIN IMMEDIATE");
    if (!hasSchema(database, path)) database.exec(SCHEMA);
    else if (Deno.statSync(path).size <= ALWAYS_CHECKED_BYTES) requireSound(database);
    const result = write(database);
    database.exec("COMMIT");
    return result;
  });
}

/** Reads every page, where a query notices damage only in those that it needs. */
export function requireSound(database: Database): void {
  if (database.prepare("PRAGMA quick_check(1)").get()?.quick_check === "ok") return;
  throw new Error("some of its pages are malformed");
}

async function withDatabase<T>(
  { workspace }: Context,
  use: (database: Database, path: string) => T,
): Promise<T> {
  const { DatabaseSync } = await import("node:sqlite");
  const path = join(workspace, HISTORY_FILE);
  let database: Database | undefined;
  try {
    Deno.mkdirSync(workspace, { recursive: true });
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if (statOf(path)?.size === 1) throw new Error("file is not a database");
    database = new DatabaseSync(path, { timeout: PATIENCE_SECONDS * 1000 });
    return use(database, path);
  } catch (error) {
    throw error instanceof UserError ? error : explained(messageOf(error), path);
  } finally {
    // Closing rolls back whatever was not committed.
    database?.close();
  }
}

function hasSchema(database: Database, path: string): boolean {
  const value = (query: string): unknown => Object.values(database.prepare(query).get()!)[0];
  const version = Number(value("PRAGMA user_version"));
  if (version > SCHEMA_VERSION) {
    throw new HistoryError(
      `${path} is from a newer judge (schema ${version}; this one knows ${SCHEMA_VERSION}), so ` +
        "it is left untouched and nothing is recorded. Update the judge, or move the file away.",
    );
  }
  if (version === SCHEMA_VERSION && value("PRAGMA application_id") === APPLICATION_ID) return true;
  if (value("SELECT count(*) FROM sqlite_schema") === 0) return false;
  throw new HistoryError(
    `${path} is another program's database, so it is left untouched and nothing is recorded. ` +
      "Move it away to start a history.",
  );
}

function explained(cause: string, path: string): HistoryError {
  const isDamage = /malformed|not a database|no such (table|column)|no column|file format/;
  if (isDamage.test(cause)) {
    return new HistoryError(
      `${path} is damaged (${cause}), so it is left untouched and nothing is recorded. ` +
        "Move it away to start a new history.",
    );
  }
  const fix = /locked/.test(cause)
    ? "Close the program that has it open"
    : "Check that its folder can be written to and has room";
  return new HistoryError(`${path} cannot be used (${cause}), so nothing is recorded. ${fix}.`);
}
