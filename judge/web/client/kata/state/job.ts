import { batch, signal } from "@preact/signals";
import { messageOf } from "../../../../support/errors.ts";
import type { JobEvent, JobRequest, Outcome, ShownCase } from "../../../protocol.ts";
import { follow, kataPath } from "../../shared/api.ts";
import type { Attempt } from "./attempt.ts";

const LOG_CHARACTERS = 20_000;

export type JobName = "judge" | "input" | "stress" | "growth";

/** One kind of run, and all that is known of the latest. */
export class Job {
  /** What is going on, while it runs. */
  readonly status = signal("");
  readonly cases = signal<ShownCase[]>([]);
  readonly log = signal("");
  readonly outcome = signal<Outcome>();
  readonly problem = signal("");
  /** Whether the user stopped it. */
  readonly isStopped = signal(false);
  readonly #address: string;
  #judged: { attempt: Attempt; text: string } | undefined;
  #running: AbortController | undefined;

  constructor(kata: string, name: JobName) {
    this.#address = kataPath(kata, `/jobs/${name}`);
  }

  get isFresh(): boolean {
    return !this.outcome.value && !this.status.value && !this.problem.value &&
      !this.isStopped.value;
  }

  /** Whether the outcome is about other code than the editor shows now. */
  get isStale(): boolean {
    return this.#judged?.attempt.text.value !== this.#judged?.text;
  }

  async start(attempt: Attempt, request: JobRequest): Promise<void> {
    this.stop();
    const { signal } = this.#running = new AbortController();
    batch(() => {
      this.status.value = "saving";
      this.isStopped.value = false;
      this.cases.value = [];
      this.log.value = this.problem.value = "";
      this.outcome.value = undefined;
    });
    try {
      if (!await attempt.save()) {
        throw new Error(attempt.problem.value || "First choose which version of the file to keep.");
      }
      this.#judged = { attempt, text: attempt.text.value };
      const body = { ...request, language: attempt.language };
      for await (const event of follow<JobEvent>(this.#address, { body, signal })) {
        if (!signal.aborted) this.#take(event);
      }
    } catch (error) {
      if (!signal.aborted) this.problem.value = messageOf(error);
    }
    if (!signal.aborted) this.status.value = "";
  }

  stop(): void {
    this.#running?.abort();
    if (this.status.value) this.isStopped.value = true;
    this.status.value = "";
  }

  #take(event: JobEvent): void {
    if (event.type === "status") this.status.value = event.text;
    else if (event.type === "cases") this.cases.value = event.cases;
    else if (event.type === "log") {
      this.log.value = (this.log.value + event.text).slice(-LOG_CHARACTERS);
    } else if (event.type === "result") {
      const { result } = event;
      this.cases.value = this.cases.value.map((each) => each.name === result.name ? result : each);
    } else {
      batch(() => {
        this.outcome.value = event.outcome;
        this.cases.value = event.outcome.report.cases;
        this.status.value = "";
      });
    }
  }
}
