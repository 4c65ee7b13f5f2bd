import { type Signal, signal } from "@preact/signals";
import type { FormName, JobRequest, KataPage, Listed } from "../../../protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { go } from "../../shared/router.ts";
import { Attempt } from "./attempt.ts";
import { chosenLanguage } from "./chosen_language.ts";
import { InputDraft } from "./input_draft.ts";
import { Job, type JobName, type Subject } from "./job.ts";
import { OwnCases } from "./own_cases.ts";
import { remembered } from "./remembered.ts";

/** A kata on the workbench: the attempt at it, and its runs. The parts of the kata view share one. */
export class Bench {
  readonly kata: KataPage;
  readonly status: Signal<Listed["status"]>;
  readonly attempt: Signal<Attempt>;
  readonly input: InputDraft;
  readonly ownCases: OwnCases;
  readonly hard: Signal<boolean>;
  /** The job whose panel is open. */
  readonly panel = signal<JobName>("judge");
  readonly jobs: Record<JobName, Job>;
  /** Counts the stops, so that a run that was still being prepared does not start after one. */
  #stops = 0;

  constructor(kata: KataPage) {
    this.kata = kata;
    this.status = signal(kata.status);
    this.hard = remembered(`hard:${kata.name}`, {
      storage: sessionStorage,
      usual: false as boolean,
      isFit: (stored) => stored === true && kata.hasHard,
    });
    const language = chosenLanguage(kata.name);
    const isKnown = kata.languages.some(({ id }) => id === language.value);
    this.attempt = signal(Attempt.of(kata.name, isKnown ? language.value : kata.language));
    this.attempt.subscribe((attempt) => language.value = attempt.language);
    this.input = new InputDraft(kata);
    this.ownCases = new OwnCases(kata.name, this.input);
    const job = (name: JobName): Job =>
      new Job(kata.name, { name, present: () => this.#subjectOf(name) });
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
    this.#open(name);
    const stops = this.#stops;
    if (name === "input") await this.input.begin();
    const subject = this.#subjectOf(name);
    const input = name === "input" ? await this.input.text() : undefined;
    if (name === "input" && (input === undefined || stops !== this.#stops)) return;
    await this.jobs[name].start({ hard: this.hard.value, input, ...request }, subject);
    if (name === "stress" && this.jobs.stress.outcome.value?.report.deciding) {
      this.ownCases.changes.value++;
    }
    if (name !== "judge" || !this.jobs.judge.outcome.value) return;
    const fresh = await ask<KataPage>(kataPath(this.kata.name)).catch(() => undefined);
    if (fresh) this.status.value = fresh.status;
  }

  async tryInput(input: string, form?: FormName): Promise<void> {
    const taken = this.input.take(input, form);
    this.#open("input");
    if (await taken && this.panel.value === "input") await this.run("input");
  }

  stop(): void {
    this.#stops++;
    for (const job of Object.values(this.jobs)) job.cancel();
  }

  #open(name: JobName): void {
    if (this.panel.value !== name) go(this.addressOf(name));
  }

  #subjectOf(name: JobName): Subject {
    const attempt = this.attempt.value;
    const terms: Subject["terms"] = name === "input"
      ? { "input changed since": this.input.key }
      : { "tier changed since": this.hard.value };
    if (name === "judge") terms["your cases changed since"] = this.ownCases.changes.value;
    if (name === "stress") terms["your cases changed since"] = this.ownCases.removals.value;
    const languageName = this.kata.languages.find(({ id }) => id === attempt.language)!.name;
    return { attempt, languageName, source: attempt.text.value, terms };
  }
}
