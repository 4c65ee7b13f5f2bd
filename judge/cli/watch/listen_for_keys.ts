import { ignoringErrors } from "../../support/errors.ts";
import { decode } from "../../support/text.ts";

/** Passes on each key as it is pressed, in lower case, until disposed of. Ctrl-C still interrupts. */
export function listenForKeys(onKey: (key: string) => void): Disposable {
  let isListening = true;
  const setRaw = (isRaw: boolean): void => {
    // The terminal may have been closed.
    ignoringErrors(() => Deno.stdin.isTerminal() && Deno.stdin.setRaw(isRaw, { cbreak: true }));
  };
  const listen = async (): Promise<void> => {
    const buffer = new Uint8Array(256);
    for (let count; (count = await Deno.stdin.read(buffer)) !== null && isListening;) {
      const typed = decode(buffer.subarray(0, count));
      // An arrow or function key ends in a letter, and pasted text is no command either.
      if (typed.includes("\x1b") || typed.trim().length > 4) continue;
      for (const key of typed.toLowerCase()) onKey(key);
    }
  };
  setRaw(true);
  // Without a standard input there are no keys, and the rest still works.
  listen().catch(() => {});
  return {
    [Symbol.dispose](): void {
      isListening = false;
      setRaw(false);
    },
  };
}
