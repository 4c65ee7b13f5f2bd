import type { Trial } from "../../engine/trial.ts";
import type { JobEvent, JobRequest, Outcome } from "../protocol.ts";

export interface JobOptions extends JobRequest {
  send(event: JobEvent): void;
}

/** Something that the page can run. Each goes the way that its terminal command goes. */
export type Job = (trial: Trial, options: JobOptions) => Promise<Outcome>;
