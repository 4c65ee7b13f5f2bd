import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type ChangeSpec, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { grammarFor, highlighter } from "../../shared/syntax.ts";
import type { Attempt } from "../state/attempt.ts";

/** Puts an editor for `attempt` into `parent`, until `signal` aborts. */
export async function mountEditor(
  attempt: Attempt,
  { parent, signal }: { parent: HTMLElement; signal: AbortSignal },
): Promise<void> {
  const grammar = await grammarFor(attempt.language);
  if (signal.aborted) return;
  const doc = attempt.text.peek();
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      basicSetup,
      keymap.of([indentWithTab]),
      tabLeavesAfterEscape(),
      typesOverSelection(),
      indentUnit.of(doc.match(/^(\t| {2,4})(?=[^\s*])/m)?.[0] ?? "    "),
      syntaxHighlighting(highlighter),
      grammar ?? [],
      EditorView.cspNonce.of(document.querySelector("script")?.nonce ?? ""),
      EditorView.contentAttributes.of({
        "aria-label": "Your code. Tab indents; press Escape and then Tab to move on.",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isFromDisk = transactions.every((each) => each.annotation(Transaction.remote));
        if (docChanged && !isFromDisk) attempt.edit(state.doc.toString());
      }),
    ],
  });
  const unsubscribe = attempt.text.subscribe((text) => {
    const shown = view.state.doc.toString();
    if (text === shown) return;
    const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
    view.dispatch({ changes: smallestChange(shown, text), annotations });
  });
  attempt.goToLine = (number) => {
    const { from, text } = view.state.doc.line(Math.min(number, view.state.doc.lines));
    const anchor = from + text.search(/\S|$/);
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.focus();
  };
  signal.addEventListener("abort", () => {
    attempt.goToLine = undefined;
    unsubscribe();
    view.destroy();
  });
}

/**
 * CodeMirror's own way out lasts two seconds, and fails if Escape also closed a completion list or
 * a selection. This one lasts until the next key or click.
 */
function tabLeavesAfterEscape(): Extension {
  const dayMs = 86_400_000;
  let hasEscaped = false;
  const end = (_: Event, view: EditorView): void => {
    if (hasEscaped) view.setTabFocusMode(false);
    hasEscaped = false;
  };
  return EditorView.domEventObservers({
    keydown({ key }, view) {
      if (key !== "Escape") return;
      hasEscaped = true;
      // After CodeMirror's handler, which would set its two seconds.
      queueMicrotask(() => view.setTabFocusMode(dayMs));
    },
    mousedown: end,
    blur: end,
  });
}

/**
 * Left to replace a selection, Chromium carries its colours over in a style attribute, which the
 * page's policy refuses with an error. So the editor replaces it.
 */
function typesOverSelection(): Extension {
  return EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      const { state } = view;
      const { from, to } = state.selection.main;
      if (inputType !== "insertText" || !data || from === to || view.composing) return false;
      const typed = (): Transaction =>
        state.update(state.replaceSelection(data), {
          userEvent: "input.type",
          scrollIntoView: true,
        });
      // One of these puts brackets round the selection.
      const handlers = state.facet(EditorView.inputHandler);
      if (!handlers.some((handle) => handle(view, from, to, data, typed))) view.dispatch(typed());
      return true;
    },
    compositionstart(_, view) {
      if (!view.state.selection.main.empty) view.dispatch(view.state.replaceSelection(""));
    },
  });
}

/** Replaces only the middle that differs, so that the cursor and the scroll position stay. */
function smallestChange(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
