import { type Signal, signal } from "@preact/signals";
import type { JobRequest, KataPage, Listed } from "../../../protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { go } from "../../shared/router.ts";
import { Attempt } from "./attempt.ts";
import { Job, type JobName } from "./job.ts";

/** A kata on the workbench: the attempt at it, and its runs. The parts of the kata view share one. */
export class Bench {
  readonly kata: KataPage;
  readonly status: Signal<Listed["status"]>;
  readonly attempt: Signal<Attempt>;
  readonly input: Signal<string>;
  readonly hard = signal(false);
  /** The job whose panel is open. */
  readonly panel = signal<JobName>("judge");
  readonly jobs: Record<JobName, Job>;

  constructor(kata: KataPage) {
    this.kata = kata;
    this.status = signal(kata.status);
    this.attempt = signal(Attempt.of(kata.name, kata.language));
    this.input = signal(kata.sampleInput);
    const job = (name: JobName): Job => new Job(kata.name, name);
    this.jobs = {
      judge: job("judge"),
      input: job("input"),
      stress: job("stress"),
      growth: job("growth"),
    };
  }

  addressOf(panel: JobName): string {
    return kataPath(this.kata.name, panel === "judge" ? "" : `/${panel}`);
  }

  offers(panel: string): panel is JobName {
    const { takesInput, generates } = this.kata;
    return panel === "judge" || (panel === "input" && takesInput) ||
      (["stress", "growth"].includes(panel) && generates);
  }

  /** Opens a job's panel and runs it, alone: two at once would spoil each other's timing. */
  async run(name: JobName, request: JobRequest = {}): Promise<void> {
    this.stop();
    if (this.panel.value !== name) go(this.addressOf(name));
    const input = name === "input" ? this.input.value : undefined;
    await this.jobs[name].start(this.attempt.value, { hard: this.hard.value, input, ...request });
    if (name !== "judge" || !this.jobs.judge.outcome.value) return;
    const fresh = await ask<KataPage>(kataPath(this.kata.name)).catch(() => undefined);
    if (fresh) this.status.value = fresh.status;
  }

  tryInput(input: string): void {
    this.input.value = input;
    this.run("input");
  }

  stop(): void {
    for (const job of Object.values(this.jobs)) job.stop();
  }
}
