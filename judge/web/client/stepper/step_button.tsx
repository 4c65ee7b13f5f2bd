/** The way into the stepper: one click records a case, and opens its steps over the page. */
import { render, type VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { harmless } from "../../../check/visible.ts";
import { LARGEST_INPUT_BYTES, type Trace } from "../../../coach/trace/trace.ts";
import { encode } from "../../../support/text.ts";
import type { ShownCase } from "../../protocol.ts";
import type { Attempt } from "../kata/state/attempt.ts";
import type { Bench } from "../kata/state/bench.ts";
import { follow, kataPath } from "../shared/api.ts";
import { Problem } from "../shared/problem.tsx";
import { closeOnBack } from "../shared/router.ts";
import { useFetched } from "../shared/use_fetched.ts";
import { Stepper } from "./stepper.tsx";

const LONGEST_AIM = 200;

interface Props {
  bench: Bench;
  result: ShownCase;
}

/** Nothing, unless the case is small and the editor's language can be traced. */
export function StepButton({ bench, result }: Props): VNode | null {
  const { evidence } = result;
  const input = evidence?.transcript ? undefined : evidence?.texts.input;
  const attempt = bench.attempt.value;
  const traces = bench.kata.languages.find(({ id }) => id === attempt.language)?.traces;
  if (!traces || input === undefined || encode(input).length > LARGEST_INPUT_BYTES) return null;
  const request = { kata: bench.kata.name, attempt, input };
  return (
    <button type="button" aria-haspopup="dialog" onClick={() => open(result, request)}>
      Step through
    </button>
  );
}

/** In a root of its own, since results that are still coming in may replace the button. */
function open(result: ShownCase, request: Request): void {
  const root = document.querySelector("main")!.appendChild(document.createElement("div"));
  root.style.display = "contents";
  const close = closeOnBack(() => {
    // This gives the focus back.
    root.querySelector("dialog")?.close();
    render(null, root);
    root.remove();
  });
  render(<StepDialog result={result} request={request} onClose={close} />, root);
}

interface Request {
  kata: string;
  attempt: Attempt;
  input: string;
}

function StepDialog(
  { result, request, onClose }: { result: ShownCase; request: Request; onClose(): void },
): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const leaving = useMemo(() => new AbortController(), []);
  const { value: trace, problem } = useFetched(() => record(request, leaving.signal), []).value;
  useLayoutEffect(() => dialog.current!.showModal(), []);
  useEffect(() => () => leaving.abort(), []);
  return (
    <dialog class="stepper" ref={dialog} aria-labelledby="stepper-title" onClose={onClose}>
      <div class="row heading">
        <h2 id="stepper-title">
          Steps of <code>{result.name}</code>
          <Aim result={result} />
        </h2>
        <button type="button" onClick={() => dialog.current!.close()}>Close</button>
      </div>
      <Problem message={problem} />
      {trace && <Stepper trace={trace} language={request.attempt.language} />}
      {!trace && !problem && <p class="empty muted" role="status">Recording…</p>}
    </dialog>
  );
}

/** What the run should have given. The results that say so are behind the dialog. */
function Aim({ result: { call, evidence } }: { result: ShownCase }): VNode | null {
  const { rows = [], before = 0 } = call?.calls ?? {};
  const wrong = rows.findIndex(({ expected }) => expected?.mark);
  const reply = rows[wrong]?.expected;
  const text = reply?.kind === "scalar"
    ? `${reply.text} from call ${before + wrong + 1}, ${rows[wrong].text}`
    : call
    ? call.expected?.text
    : evidence?.texts.expected?.trim();
  if (!text) return null;
  return (
    <small>
      {call?.leeway === "one of many" ? "One right answer: " : "Expected: "}
      <code>{harmless(text.slice(0, LONGEST_AIM))}</code>
    </small>
  );
}

async function record({ kata, attempt, input }: Request, signal: AbortSignal): Promise<Trace> {
  await attempt.saveToRun();
  const body = { language: attempt.language, input };
  const [trace] = await Array.fromAsync(follow<Trace>(kataPath(kata, "/trace"), { body, signal }));
  return trace;
}
