import { signal } from "@preact/signals";
import { messageOf } from "../../../../support/errors.ts";
import type { CaseChange, ListedCase } from "../../../protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import type { InputDraft } from "./input_draft.ts";

interface Notice {
  text: string;
  /** The name that takes the change back. */
  undo?: string;
  /** The input that it is about, if it is about one. */
  key?: string;
  isProblem?: boolean;
}

/** The user's own cases of a kata, and the last change to them. */
export class OwnCases {
  readonly listed = signal<ListedCase[]>([]);
  /** Counts the changes made here. */
  readonly changes = signal(0);
  /** Counts those that took a case away, or edited it. */
  readonly removals = signal(0);
  readonly #notice = signal<Notice>();
  readonly #address: string;
  readonly #input: InputDraft;

  constructor(kata: string, input: InputDraft) {
    this.#address = kataPath(kata, "/cases");
    this.#input = input;
  }

  get notice(): Notice | undefined {
    const notice = this.#notice.value;
    return notice?.key === undefined || notice.key === this.#input.key ? notice : undefined;
  }

  async refresh(): Promise<void> {
    try {
      this.listed.value = await ask(this.#address);
    } catch (error) {
      this.#notice.value = { text: messageOf(error), isProblem: true };
    }
  }

  /** Saves the typed input: in place of the case of that name, or as a new one. */
  async keep(name?: string): Promise<void> {
    const [{ key, typed }, before] = [this.#input, this.#input.typed.value];
    const input = await this.#input.text();
    if (input === undefined) return;
    await this.#change("", { body: { input, name }, key }, ({ path, undo }) => {
      if (typed.value === before) typed.value = { ...before!, name, isUnsaved: false };
      return undo
        ? { text: `Saved ${name}. Its old files are in ${path}.`, undo, key }
        : { text: `Saved as ${path}, one of your own cases.`, key };
    });
  }

  remove(name: string): Promise<void> {
    return this.#change("/remove", { body: { name } }, ({ path, undo }) => ({
      text: `Removed ${name}. Its files are in ${path}.`,
      undo,
    }));
  }

  restore(name: string): Promise<void> {
    return this.#change(
      "/restore",
      { body: { name } },
      () => ({ text: "The case is back as it was." }),
    );
  }

  async #change(
    path: string,
    { body, key }: { body: object; key?: string },
    noticeOf: (change: CaseChange) => Notice,
  ): Promise<void> {
    try {
      this.#notice.value = noticeOf(await ask(this.#address + path, { body }));
      this.changes.value++;
      if (this.#notice.value.undo) this.removals.value++;
    } catch (error) {
      this.#notice.value = { text: messageOf(error), key, isProblem: true };
    }
    await this.refresh();
  }
}
