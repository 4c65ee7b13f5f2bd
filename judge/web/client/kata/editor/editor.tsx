/** The editor, with its toolbar and what it has to say about the file. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../../support/errors.ts";
import { Icon } from "../../shared/icon.tsx";
import { Problem } from "../../shared/problem.tsx";
import { RunButton } from "../run_button.tsx";
import { singleClick } from "../single_click.ts";
import { Attempt } from "../state/attempt.ts";
import type { Bench } from "../state/bench.ts";
import { useKeptFocus } from "../use_kept_focus.ts";
import { Versions } from "./versions.tsx";

export function Editor({ bench }: { bench: Bench }): VNode {
  const { kata, hard } = bench;
  const attempt = bench.attempt.value;
  const host = useRef<HTMLDivElement>(null);
  const isRead = attempt.base.value !== undefined;
  const showsVersions = useSignal(false);
  const showVersions = (): void => void (showsVersions.value = true);
  const hideVersions = (): void => void (showsVersions.value = false);
  const card = useKeptFocus(".cm-content");
  useEffect(() => attempt.open(), [attempt]);
  useEffect(() => {
    const left = new AbortController();
    import("./mount_editor.ts")
      .then(({ mountEditor }) =>
        isRead ? mountEditor(attempt, { parent: host.current!, signal: left.signal }) : undefined
      )
      .catch((error) => attempt.problem.value = messageOf(error));
    return () => left.abort();
  }, [attempt, isRead]);
  return (
    <section ref={card} class="card editor" aria-label="Editor">
      <div class="row toolbar">
        <select
          aria-label="Language"
          value={attempt.language}
          onChange={(event) =>
            bench.attempt.value = Attempt.of(kata.name, event.currentTarget.value)}
        >
          {kata.languages.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        </select>
        <FileState attempt={attempt} />
        <ResetButton attempt={attempt} />
        <button
          type="button"
          class="show-versions"
          title="Kept versions"
          aria-label="Versions"
          disabled={!isRead}
          onClick={showVersions}
        >
          <Icon name="history" /> <span>Versions</span>
        </button>
        {kata.hasHard && (
          <label class="row switch" title="Run the bonus tier too">
            <input
              type="checkbox"
              checked={hard.value}
              onChange={(event) => hard.value = event.currentTarget.checked}
            />
            Bonus tier
          </label>
        )}
        <RunButton bench={bench} job="judge" label="Run" />
      </div>
      <FileNotices attempt={attempt} showVersions={showVersions} />
      <div key="host" class="editor-host" ref={host} />
      {showsVersions.value && (
        <Versions
          kata={kata.name}
          attempt={attempt}
          onClose={hideVersions}
        />
      )}
    </section>
  );
}

function ResetButton({ attempt }: { attempt: Attempt }): VNode {
  const starter = attempt.base.value?.starter;
  const isNeeded = starter !== undefined && starter !== attempt.text.value;
  return (
    <button
      type="button"
      class="reset"
      title="Reset to the starter. Your code is kept under Versions"
      aria-label="Reset to the starter"
      aria-disabled={!isNeeded}
      onClick={singleClick(() => isNeeded && attempt.restore(starter))}
    >
      <Icon name="eraser" />
    </button>
  );
}

function FileState({ attempt }: { attempt: Attempt }): VNode {
  const base = attempt.base.value;
  const state = attempt.conflict.value || attempt.problem.value
    ? "not saved"
    : attempt.isEdited
    ? "saving"
    : base?.version
    ? "saved"
    : "starter";
  return (
    <span class="row file-state" title={base?.path}>
      <code>{base?.path.split("/").slice(-2).join("/")}</code>
      {base && <span data-state={state}>{state}</span>}
    </span>
  );
}

function FileNotices({ attempt, showVersions }: { attempt: Attempt; showVersions(): void }): VNode {
  const { conflict, problem, copy } = attempt;
  return (
    <>
      <Problem message={problem.value} />
      {problem.value && attempt.isEdited && <Unsaved attempt={attempt} />}
      {conflict.value && (
        <div class="wrapping-row notice warn conflict" role="alert">
          <p>
            <strong>This file has also changed on disk.</strong>{" "}
            Choose one version. The other is kept as a copy.
          </p>
          <button type="button" onClick={() => attempt.save("page")}>Keep this page's</button>
          <button type="button" onClick={() => attempt.save("disk")}>Take the disk's</button>
          <details>
            <summary>See the version on disk</summary>
            <pre tabIndex={0}>{conflict.value.text}</pre>
          </details>
        </div>
      )}
      {copy.value && (
        <div class="wrapping-row notice conflict" role="status">
          <p>
            The text that was replaced is kept in <code>{copy.value}</code>
          </p>
          <button type="button" onClick={showVersions}>Show it</button>
          <button type="button" onClick={() => copy.value = undefined}>Dismiss</button>
        </div>
      )}
    </>
  );
}

/** The browser's storage belongs to a port, so a server on another one never sees the draft. */
function Unsaved({ attempt }: { attempt: Attempt }): VNode {
  const copied = useSignal<string>();
  const text = attempt.text.value;
  const copy = (): Promise<unknown> =>
    navigator.clipboard.writeText(text).then(() => copied.value = text);
  return (
    <div class="wrapping-row notice warn conflict unsaved" role="alert">
      <p>
        <strong>Your changes are only in this browser.</strong>{" "}
        Copy them before you move to another address: only a server on port {location.port}{" "}
        can save them from here.
      </p>
      <button type="button" onClick={copy}>
        {copied.value === text ? "Copied" : "Copy the text"}
      </button>
    </div>
  );
}
