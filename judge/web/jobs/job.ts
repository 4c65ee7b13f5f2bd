import type { Trial } from "../../engine/trial.ts";
import type { JobEvent, Outcome } from "../protocol.ts";

export interface JobOptions {
  send(event: JobEvent): void;
  hard?: boolean;
  /** The one case to judge. */
  only?: string;
  input?: string;
}

/** Something that the page can run. Each goes the way that its terminal command goes. */
export type Job = (trial: Trial, options: JobOptions) => Promise<Outcome>;
