import { type Signal, signal } from "@preact/signals";
import { messageOf } from "../../../../support/errors.ts";
import type { FormName, KataPage, LabelledInput, ReadInput } from "../../../protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { remembered } from "./remembered.ts";

export interface Typed extends LabelledInput {
  /** The own case that is being edited. */
  name?: string;
  /** Whether it holds typing that is in no case. */
  isUnsaved?: boolean;
}

/** The input that the user types, which outlives the tab. */
export class InputDraft {
  /** Absent until the first sample has been asked for. */
  readonly typed: Signal<Typed | null>;
  /** Unsaved typing that another input has taken the place of. */
  readonly displaced: Signal<Typed | null>;
  readonly refusal = signal<{ field?: number; message: string }>();
  readonly #kata: KataPage;
  #loads = 0;

  constructor(kata: KataPage) {
    this.#kata = kata;
    const isFit = (stored: Typed | null): boolean =>
      stored!.texts.every((text) => typeof text === "string") && Array.isArray(stored!.labels);
    const options = { storage: localStorage, usual: null, isFit };
    this.typed = remembered(`input:${kata.name}`, options);
    this.displaced = remembered(`displaced-input:${kata.name}`, options);
  }

  /** Equal for equal inputs. */
  get key(): string {
    return JSON.stringify(this.typed.value?.texts);
  }

  edit(field: number, text: string): void {
    const typed = this.typed.value!;
    this.typed.value = { ...typed, texts: typed.texts.with(field, text), isUnsaved: true };
    this.refusal.value = undefined;
  }

  async begin(): Promise<void> {
    if (!this.typed.value && this.#loads === 0) await this.take(this.#kata.sampleInput);
  }

  /** Fills the fields from a text. Returns whether it did. */
  take(text: string, form?: FormName): Promise<boolean> {
    return this.#load(() => this.#fieldsOf(text, form));
  }

  openCase(name: string): Promise<boolean> {
    return this.#load(async () => ({
      ...await this.#ask<LabelledInput>("/cases/fields", { name }),
      name,
    }));
  }

  /** Spreads a whole call over the fields, if the text is one. Returns whether it was. */
  async spread(text: string): Promise<boolean> {
    const read = await this.#fieldsOf(text, this.typed.value!.form).catch(() => undefined);
    if (!read || read.form === "text") return false;
    this.show({ ...read, name: this.typed.value!.name, isUnsaved: true });
    return true;
  }

  /** Between fields and standard input. */
  async switchForm(): Promise<void> {
    const before = this.typed.value!;
    const text = await this.text();
    if (text === undefined) return;
    const form = before.form === "text" ? "customary" : "text";
    const read = await this.#refusing(() => this.#fieldsOf(text, form));
    if (!read || this.typed.value !== before) return;
    if (read.form !== before.form) this.typed.value = { ...before, ...read };
    else this.refusal.value = { field: 0, message: "This text does not fit the kata's call." };
  }

  show(typed: Typed): void {
    const before = this.typed.value;
    if (before?.isUnsaved) this.displaced.value = before;
    else if (typed === this.displaced.value) this.displaced.value = null;
    this.typed.value = typed;
    this.refusal.value = undefined;
  }

  /** As the kata's text, or `undefined` with a refusal. */
  async text(): Promise<string | undefined> {
    await this.begin();
    if (!this.typed.value) return undefined;
    const { form, texts } = this.typed.value;
    const read = await this.#refusing(() => this.#ask<ReadInput>("/inputs/text", { form, texts }));
    if (!read) return undefined;
    this.refusal.value = "refusal" in read ? read.refusal : undefined;
    return "input" in read ? read.input : undefined;
  }

  async #load(read: () => Promise<Typed>): Promise<boolean> {
    const turn = ++this.#loads;
    const typed = await this.#refusing(read);
    if (turn !== this.#loads) return false;
    if (typed) this.show(typed);
    else this.#loads = 0;
    return typed !== undefined;
  }

  #fieldsOf(text: string, form?: FormName): Promise<LabelledInput> {
    return this.#ask("/inputs/fields", { text, form });
  }

  #ask<T>(path: string, body: object): Promise<T> {
    return ask(kataPath(this.#kata.name, path), { body });
  }

  #refusing<T>(act: () => Promise<T>): Promise<T | undefined> {
    return act().catch((error) => void (this.refusal.value = { message: messageOf(error) }));
  }
}
