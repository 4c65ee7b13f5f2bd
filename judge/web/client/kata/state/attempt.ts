/** Keeps the editor's text and the attempt's file in step, without ever losing either. */
import { signal } from "@preact/signals";
import { messageOf } from "../../../../support/errors.ts";
import type { AttemptText, KeptVersion, Saved } from "../../../protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { draftsOf, storeDraft } from "./drafts.ts";

const SAVE_AFTER_MS = 400;
const LOOK_EVERY_MS = 1500;

/** By address. They last as long as the tab, so that unsaved text survives leaving the editor. */
const attempts = new Map<string, Attempt>();

addEventListener("beforeunload", (event) => {
  if (attempts.values().some((attempt) => attempt.isEdited)) event.preventDefault();
});

export class Attempt {
  readonly language: string;
  /** What the editor shows. */
  readonly text = signal("");
  /** The file as it was when it last agreed with the editor. Absent until it has been read. */
  readonly base = signal<AttemptText>();
  /** The file, where both it and the editor have changed since then. */
  readonly conflict = signal<AttemptText>();
  readonly problem = signal("");
  /** Where the last replaced version was saved. */
  readonly copy = signal<string>();
  /** Puts the cursor on a line, while an editor shows this attempt. */
  goToLine: ((line: number) => void) | undefined;
  readonly #address: string;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  static of(kata: string, language: string): Attempt {
    const address = kataPath(kata, `/attempts/${encodeURIComponent(language)}`);
    if (!attempts.has(address)) attempts.set(address, new Attempt(address, language));
    return attempts.get(address)!;
  }

  /** They are read anew, so that neither the editor nor its undo shows what a round has put away. */
  static forgetSaved(): void {
    for (const [address, { isEdited }] of attempts) if (!isEdited) attempts.delete(address);
  }

  private constructor(address: string, language: string) {
    this.language = language;
    this.#address = address;
  }

  get isEdited(): boolean {
    return this.base.value !== undefined && this.text.value !== this.base.value.text;
  }

  /** Follows the file until the returned function is called. */
  open(): () => void {
    const look = (): void => void (document.hidden || this.#inTurn(() => this.#look()));
    const timer = setInterval(look, LOOK_EVERY_MS);
    addEventListener("focus", look);
    this.#inTurn(() => this.#look());
    return () => {
      clearInterval(timer);
      removeEventListener("focus", look);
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

  /** Throws unless the file now holds what the editor showed. */
  async saveToRun(): Promise<void> {
    if (await this.save()) return;
    throw new Error(this.problem.value || "First choose which version of the file to keep.");
  }

  versions(): Promise<KeptVersion[]> {
    return ask(`${this.#address}/versions`);
  }

  textOf({ name }: KeptVersion): Promise<string> {
    return ask(`${this.#address}/versions/${encodeURIComponent(name)}`);
  }

  /** Puts an earlier text into the editor and the file, after keeping the present one. */
  async restore(text: string): Promise<void> {
    await this.#inTurn(async () => {
      // Round again if there was typing meanwhile.
      for (let kept; kept !== this.text.value && (this.isEdited || this.base.value!.version);) {
        await this.#keep(kept = this.text.value);
      }
      this.edit(text);
      await this.#save();
    });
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
    const { copy, ...disk } = await ask<AttemptText & { copy?: string }>(this.#address);
    if (copy) this.copy.value = copy;
    if (!this.base.value) return await this.#resume(disk);
    // Once the file is deleted, the editor may hold the last copy, whoever wrote it.
    const isDeleted = this.base.value.version && !disk.version && !disk.isHidden;
    if (isDeleted) await this.#keep(this.text.value);
    if (this.isEdited) return;
    this.text.value = disk.text;
    this.base.value = disk;
    this.conflict.value = undefined;
  }

  /** Starts from a draft that was left in the browser, if any. Further ones become versions. */
  async #resume(disk: AttemptText): Promise<void> {
    const [draft, ...others] = draftsOf(disk.path);
    for (const other of others) {
      await this.#keep(other.text);
      other.forget();
    }
    this.text.value = draft?.text ?? disk.text;
    this.base.value = draft?.base ?? disk;
    if (!draft) return;
    draft.forget();
    this.#rememberDraft();
    await this.#save();
  }

  async #keep(text: string): Promise<void> {
    this.copy.value = await ask<string>(`${this.#address}/versions`, { body: { text } });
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

  #rememberDraft(): void {
    storeDraft({ text: this.text.value, base: this.base.value! });
  }
}
