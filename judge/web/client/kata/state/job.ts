import { batch, signal } from "@preact/signals";
import { messageOf } from "../../../../support/errors.ts";
import type { JobEvent, JobRequest, Outcome, ShownCase, ShownFault } from "../../../protocol.ts";
import { ask, follow, kataPath } from "../../shared/api.ts";
import type { Attempt } from "./attempt.ts";

const LOG_CHARACTERS = 20_000;

export type JobName = "judge" | "input" | "stress" | "growth";

/** What a result is about. Once the bench shows something else, the result is stale. */
export interface Subject {
  attempt: Attempt;
  /** Its language, as people write it. */
  languageName: string;
  source: string;
  /** Whatever else the result rests on, by the words to say once it has changed. */
  terms: Record<string, unknown>;
}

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
  /** After the outcome: whether the line at fault is being looked for, and the one that was found. */
  readonly isLooking = signal(false);
  readonly found = signal<{ name: string; fault: ShownFault }>();
  readonly #address: string;
  readonly #present: () => Subject;
  readonly #judged = signal<Subject>();
  /** What ends the run with an outcome, where it can be ended so. */
  #finishId: string | undefined;
  #running: AbortController | undefined;

  constructor(kata: string, { name, present }: { name: JobName; present(): Subject }) {
    this.#present = present;
    this.#address = kataPath(kata, `/jobs/${name}`);
  }

  get isFresh(): boolean {
    return !this.outcome.value && !this.status.value && !this.problem.value &&
      !this.isStopped.value;
  }

  /** In a few words, why what it shows is not about what the bench shows now. */
  get staleness(): string | undefined {
    const [then, now] = [this.#judged.value, this.#present()];
    if (!then) return undefined;
    if (then.attempt !== now.attempt) return `ran in ${then.languageName}`;
    if (then.source !== now.source) return "edited since";
    return Object.keys(then.terms).find((words) => then.terms[words] !== now.terms[words]);
  }

  async start(request: JobRequest, subject: Subject): Promise<void> {
    this.cancel();
    const { attempt } = subject;
    const { signal } = this.#running = new AbortController();
    batch(() => {
      this.status.value = "saving";
      this.#judged.value = undefined;
      this.isStopped.value = false;
      this.cases.value = [];
      this.log.value = this.problem.value = "";
      this.outcome.value = this.found.value = undefined;
    });
    try {
      await attempt.saveToRun();
      if (signal.aborted) return;
      // The file is what runs, even if there was typing while it was saved.
      this.#judged.value = { ...subject, source: attempt.base.value!.text };
      const body = { ...request, language: attempt.language };
      for await (const event of follow<JobEvent>(this.#address, { body, signal })) {
        if (!signal.aborted) this.#take(event);
      }
    } catch (error) {
      if (!signal.aborted) this.problem.value = messageOf(error);
    }
    if (signal.aborted) return;
    this.status.value = "";
    this.isLooking.value = false;
  }

  /** Asks for what has been found so far, if the job can give that. A second call does not wait. */
  stop(): void {
    const id = this.#finishId;
    if (!id) return this.cancel();
    this.#finishId = undefined;
    ask(`/jobs/finish/${id}`, { body: {} }).catch(() => {});
  }

  cancel(): void {
    this.#finishId = undefined;
    this.#running?.abort();
    this.isLooking.value = false;
    if (this.status.value) this.isStopped.value = true;
    this.status.value = "";
  }

  #take(event: JobEvent): void {
    if (event.type === "status") this.status.value = event.text;
    else if (event.type === "cases") this.cases.value = event.cases;
    else if (event.type === "finishable") this.#finishId = event.id;
    else if (event.type === "looking") this.isLooking.value = true;
    else if (event.type === "fault") this.found.value = event;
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
