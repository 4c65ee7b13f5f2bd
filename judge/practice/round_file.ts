/** A round in the page has no process of its own, so it waits in a hidden file of the workspace. */
import { join } from "node:path";
import * as v from "valibot";
import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { remove, writeAtomically } from "../support/files.ts";
import { readJson } from "../support/json.ts";

/** How long after the time limit a run may finish. The history knows only when each one ended. */
const GRACE_MS = 60_000;

export interface Round {
  kata: string;
  title: string;
  /** The starter's language, and where it was written. */
  language: string;
  file: string;
  /** Where the earlier attempt went. */
  archived?: string;
  wasLink: boolean;
  /** In milliseconds since 1970. */
  began: number;
  allowedMs: number;
}

const roundSchema: v.GenericSchema<unknown, Round> = v.object({
  kata: v.string(),
  title: v.string(),
  language: v.string(),
  file: v.string(),
  archived: v.optional(v.string()),
  wasLink: v.boolean(),
  began: v.number(),
  allowedMs: v.number(),
});

export class RoundFile {
  readonly #path: string;

  constructor({ workspace }: Context) {
    this.#path = join(workspace, ".round.json");
  }

  /** The round that has not been graded yet. A damaged file holds none. */
  read(): Round | undefined {
    return ignoringErrors(() => readJson(this.#path, roundSchema));
  }

  write(round: Round): void {
    writeAtomically(this.#path, JSON.stringify(round));
  }

  remove(): void {
    remove(this.#path);
  }

  /** Whether a run of `kata` that ends now belongs to the round. */
  covers(kata: string): boolean {
    const round = this.read();
    return round?.kata === kata && Date.now() <= closingTime(round);
  }
}

/** After this, no run counts towards the round. */
export function closingTime({ began, allowedMs }: Round): number {
  return began + allowedMs + GRACE_MS;
}
