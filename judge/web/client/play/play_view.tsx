/** Hosts a kata's `play.ts`. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../support/errors.ts";
import type { PlayableCase, PlayArgs } from "../../../library/hooks.ts";
import type { KataPage } from "../../protocol.ts";
import { ask, kataPath } from "../shared/api.ts";
import { Icon } from "../shared/icon.tsx";
import { Problem } from "../shared/problem.tsx";
import { TopBar } from "../shared/top_bar.tsx";
import { useFetched } from "../shared/use_fetched.ts";

interface Stage {
  root: HTMLElement;
  signal: AbortSignal;
  complain(error: unknown): void;
}

async function startPlay(
  kata: string,
  { root, signal, complain }: Stage,
): Promise<void> {
  const about = (part: string, name: string): string =>
    kataPath(kata, `/play/${part}?case=${encodeURIComponent(name)}`);
  const [module, cases] = await Promise.all([
    import(kataPath(kata, "/play.js")),
    ask<PlayableCase[]>(kataPath(kata, "/play/cases"), { signal }),
  ]);
  if (typeof module.play !== "function") throw new Error("play.ts must export a function `play`.");
  // `?case=` takes the short forms that `--case` does, and a play.ts finds the full name there.
  const address = new URL(location.href);
  const asked = address.searchParams.get("case");
  if (asked && !cases.some(({ name }) => name === asked)) {
    await ask<{ name: string }>(about("case", asked), { signal }).then(({ name }) => {
      address.searchParams.set("case", name);
      history.replaceState(history.state, "", address);
    }, complain);
  }
  if (signal.aborted) return;
  const args: PlayArgs<HTMLElement> = {
    root,
    cases,
    signal,
    load: (name) => ask(about("input", name)),
    // Not cancelled by the signal: an answer may be handed in on the way out.
    submit: ({ name, answer }) => ask(about("answers", name), { body: answer }),
  };
  await module.play(args);
}

export function PlayView({ name }: { name: string }): VNode {
  const root = useRef<HTMLElement>(null);
  const problem = useSignal("");
  const kata = useFetched(() => ask<KataPage>(kataPath(name)), [name]).value.value;
  useEffect(() => {
    const left = new AbortController();
    const complain = (error: unknown): void => void (problem.value = messageOf(error));
    startPlay(name, { root: root.current!, signal: left.signal, complain }).catch(complain);
    return () => left.abort();
  }, [name]);
  return (
    <>
      <TopBar title={kata?.title ?? name}>
        <a class="bar-link" href={kataPath(name)}>
          <Icon name="code" /> Solve in code
        </a>
      </TopBar>
      <Problem message={problem.value} />
      <main key="root" class="play-root" ref={root} />
    </>
  );
}
