import { type Signal, signal } from "@preact/signals";
import { ignoringErrors } from "../../../../support/errors.ts";

interface Options<T> {
  storage: Storage;
  usual: T;
  /** Whether a stored value can still be used. */
  isFit(stored: T): boolean;
}

/** A signal whose changes are stored in the browser. Where the storage is full, it only forgets. */
export function remembered<T>(key: string, { storage, usual, isFit }: Options<T>): Signal<T> {
  const stored = ignoringErrors((): T | undefined => {
    const value = JSON.parse(storage.getItem(`judge:${key}`)!);
    return isFit(value) ? value : undefined;
  });
  const state = signal(stored ?? usual);
  let last = state.peek();
  state.subscribe((value) => {
    if (value !== last) {
      ignoringErrors(() => storage.setItem(`judge:${key}`, JSON.stringify(value)));
    }
    last = value;
  });
  return state;
}
