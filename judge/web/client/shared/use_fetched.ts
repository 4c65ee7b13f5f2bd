import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { messageOf } from "../../../support/errors.ts";

interface Fetched<T> {
  value?: T;
  problem?: string;
}

/** The result of `load`, which runs again when `inputs` change. A late answer is dropped. */
export function useFetched<T>(load: () => Promise<T>, inputs: unknown[]): Signal<Fetched<T>> {
  const fetched = useSignal<Fetched<T>>({});
  // A plain effect would wait for a frame to be painted before it asks.
  useLayoutEffect(() => {
    let isWanted = true;
    load().then((value) => ({ value }), (error) => ({ problem: messageOf(error) }))
      .then((result) => isWanted && (fetched.value = result));
    return () => void (isWanted = false);
  }, inputs);
  return fetched;
}
