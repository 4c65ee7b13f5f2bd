import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Counts the user's returns to this window, before which the terminal may have changed things. */
export function useWindowReturns(): number {
  const returns = useSignal(0);
  useEffect(() => {
    const onFocus = (): void => void returns.value++;
    addEventListener("focus", onFocus);
    return () => removeEventListener("focus", onFocus);
  }, []);
  return returns.value;
}
