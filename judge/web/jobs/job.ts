import type { Report } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";
import type { JobEvent, JobRequest, Outcome } from "../protocol.ts";

export interface JobOptions extends JobRequest {
  send(event: JobEvent): void;
  /** Makes the page's Stop abort this signal, and wait for the outcome. */
  finishing(): AbortSignal;
}

export interface JobResult extends Outcome {
  /** With these, the line at fault is looked for once the outcome has been sent. */
  judged?: { report: Report; cases: Case[] };
}

/** Something that the page can run. Each goes the way that its terminal command goes. */
export type Job = (trial: Trial, options: JobOptions) => Promise<JobResult>;
