/** Keeps the editor's text and the attempt's file in step, without ever losing either. */
import { signal } from "@preact/signals";
import type { AttemptText, Saved } from "../protocol.ts";
import { ask, kataPath, messageOf } from "./api.ts";

const SAVE_AFTER_MS = 400;
const LOOK_EVERY_MS = 1500;

export class Attempt {
  readonly language: string;
  /** What the editor shows. */
  readonly text = signal("");
  /** The file as it was when it last agreed with the editor. Absent until it has been read. */
  readonly base = signal<AttemptText | undefined>(undefined);
  /** The file, where both it and the editor have changed since then. */
  readonly conflict = signal<AttemptText | undefined>(undefined);
  readonly problem = signal("");
  /** Where the last version that gave way was put. */
  readonly copy = signal<string | undefined>(undefined);
  readonly #address: string;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(kata: string, language: string) {
    this.language = language;
    this.#address = kataPath(kata, `/attempts/${encodeURIComponent(language)}`);
  }

  get isEdited(): boolean {
    return this.base.value !== undefined && this.text.value !== this.base.value.text;
  }

  /** Follows the file until the returned function is called. */
  open(): () => void {
    const look = (): void => void (document.hidden || this.#inTurn(() => this.#look()));
    const warn = (event: Event): void => void (this.isEdited && event.preventDefault());
    const timer = setInterval(look, LOOK_EVERY_MS);
    addEventListener("focus", look);
    addEventListener("beforeunload", warn);
    this.#inTurn(() => this.#look());
    return () => {
      clearInterval(timer);
      removeEventListener("focus", look);
      removeEventListener("beforeunload", warn);
      if (this.isEdited) this.save();
    };
  }

  edit(text: string): void {
    this.text.value = text;
    this.#rememberDraft();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.isEdited && this.save(), SAVE_AFTER_MS);
  }

  /** Whether the file now holds what the editor showed. `keep` settles a conflict. */
  async save(keep?: "page" | "disk"): Promise<boolean> {
    await this.#inTurn(async () => {
      // A run must judge what the editor shows, so a newer file is shown first.
      if (!keep && !this.isEdited) await this.#look();
      if (keep || this.isEdited || this.base.value!.version === null) await this.#save(keep);
    });
    return !this.problem.value && !this.conflict.value;
  }

  /** One exchange at a time, so that a late answer never undoes a newer one. */
  #inTurn(exchange: () => Promise<void>): Promise<unknown> {
    return this.#queue = this.#queue.then(exchange).then(
      () => this.problem.value = "",
      (error) => this.problem.value = messageOf(error),
    );
  }

  async #look(): Promise<void> {
    if (this.isEdited) return await this.#save();
    const disk = await ask<AttemptText>(this.#address);
    if (this.isEdited) return;
    const draft = this.base.value ? null : localStorage.getItem(this.#draftKey(disk));
    const left: { text: string; base: AttemptText } = JSON.parse(draft ?? "null") ??
      { text: disk.text, base: disk };
    this.text.value = left.text;
    this.base.value = left.base;
    this.conflict.value = undefined;
    if (draft) await this.#save();
  }

  async #save(keep?: "page" | "disk"): Promise<void> {
    const text = this.text.value;
    const body = { text, base: this.base.value!.version, keep };
    const { conflict, disk, copy } = await ask<Saved>(this.#address, { method: "PUT", body });
    this.conflict.value = conflict ? disk : undefined;
    if (conflict) return;
    if (keep === "disk") {
      // What was typed meanwhile is in no copy, so the question stands.
      if (this.text.value !== text) return void (this.conflict.value = disk);
      this.text.value = disk.text;
    }
    this.base.value = disk;
    if (copy) this.copy.value = copy;
    this.#rememberDraft();
  }

  /** Text that is not on disk yet outlives the tab, and a server that has stopped. */
  #rememberDraft(): void {
    const base = this.base.value!;
    const draft = JSON.stringify({ text: this.text.value, base });
    try {
      if (this.isEdited) localStorage.setItem(this.#draftKey(base), draft);
      else localStorage.removeItem(this.#draftKey(base));
    } catch {
      // The storage is full. The warning on leaving the page still stands.
    }
  }

  #draftKey({ path }: AttemptText): string {
    return `judge:draft:${path}`;
  }
}
