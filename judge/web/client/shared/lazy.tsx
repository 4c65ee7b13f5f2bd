import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { NO_SERVER } from "./api.ts";
import { Refusal } from "./refusal.tsx";
import { TopBar } from "./top_bar.tsx";

/** A screen whose code is fetched when it is first shown, so that the home page need not wait for it. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<{ Screen?: FunctionComponent<Props>; problem?: string }>({});
  let loading: Promise<unknown> | undefined;
  return (props) => {
    loading ??= load().then(
      (Screen) => loaded.value = { Screen },
      () => loaded.value = { problem: NO_SERVER },
    );
    const { Screen, problem } = loaded.value;
    return Screen ? <Screen {...props} /> : (
      <>
        <TopBar />
        <Refusal message={problem} />
      </>
    );
  };
}
