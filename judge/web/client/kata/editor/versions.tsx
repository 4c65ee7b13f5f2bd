/** The kept versions of an attempt, to read and to restore. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KeptVersion } from "../../../protocol.ts";
import { Problem } from "../../shared/problem.tsx";
import { round } from "../../shared/round.ts";
import { useFetched } from "../../shared/use_fetched.ts";
import { Comparison } from "../runs/comparison.tsx";
import type { Attempt } from "../state/attempt.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export function Versions(
  { kata, attempt, onClose }: { kata: string; attempt: Attempt; onClose(): void },
): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { value: versions, problem } = useFetched(() => attempt.versions(), [attempt]).value;
  const path = useSignal(attempt.copy.peek());
  const chosen = versions?.find((version) => version.path === path.value) ?? versions?.[0];
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog class="card versions" ref={dialog} aria-label="Kept versions" onClose={onClose}>
      <header class="row">
        <h2>Kept versions{round.value?.kata === kata && " of this round"}</h2>
        <button type="button" onClick={close}>Close</button>
      </header>
      <Problem message={problem} />
      {versions?.length === 0 && (
        <p class="empty">
          No versions yet.
          <small>One is kept whenever your text is replaced, here or by another editor.</small>
        </p>
      )}
      {versions && chosen && (
        <>
          <select
            size={8}
            aria-label="Version"
            value={chosen.path}
            onChange={(event) => path.value = event.currentTarget.value}
          >
            {versions.map(({ path, keptAt }) => (
              <option key={path} value={path}>{WHEN.format(keptAt)}</option>
            ))}
          </select>
          <Preview key={chosen.name} attempt={attempt} version={chosen} onRestore={close} />
        </>
      )}
    </dialog>
  );
}

function Preview(
  { attempt, version, onRestore }: { attempt: Attempt; version: KeptVersion; onRestore(): void },
): VNode {
  const { value: text, problem } = useFetched(() => attempt.textOf(version), []).value;
  const isShown = text === attempt.text.value;
  return (
    <>
      {problem ? <Problem message={problem} /> : (
        <Comparison
          earlier={text ?? ""}
          present={attempt.text.value}
          language={attempt.language}
        />
      )}
      <footer class="row">
        <p class="muted">
          <code>{version.path}</code>
          <br />
          {isShown ? "This is what the editor holds." : "Restoring keeps your present text too."}
        </p>
        <button
          type="button"
          class="primary"
          disabled={text === undefined || isShown}
          onClick={() => attempt.restore(text!).then(onRestore)}
        >
          Restore
        </button>
      </footer>
    </>
  );
}
