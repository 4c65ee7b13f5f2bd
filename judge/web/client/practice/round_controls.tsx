/** What a kata's screen has while a round on it lasts. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../support/errors.ts";
import type { OpenRound } from "../../study_protocol.ts";
import { Attempt } from "../kata/state/attempt.ts";
import type { Bench } from "../kata/state/bench.ts";
import { Problem } from "../shared/problem.tsx";
import { endRound, isJudging, lookAtRound } from "../shared/round.ts";

const ENTERED_KEY = "judge:entered-round";

export function RoundControls({ bench, round }: { bench: Bench; round: OpenRound }): VNode {
  // The round opens on its starter, whichever language this tab showed last. After that it is free.
  useLayoutEffect(() => {
    if (sessionStorage.getItem(ENTERED_KEY) === String(round.began)) return;
    sessionStorage.setItem(ENTERED_KEY, String(round.began));
    Attempt.forgetSaved();
    bench.attempt.value = Attempt.of(round.kata, round.language);
  }, [round]);
  const dialog = useRef<HTMLDialogElement>(null);
  const problem = useSignal("");
  const isRunning = bench.jobs.judge.status.value !== "";
  useEffect(() => {
    if (!isRunning) return;
    isJudging.value = true;
    return () => {
      isJudging.value = false;
      lookAtRound();
    };
  }, [isRunning]);
  const end = (): unknown => endRound().catch((error) => problem.value = messageOf(error));
  return (
    <>
      <button type="button" onClick={() => dialog.current!.showModal()}>End round</button>
      <dialog class="end-round" ref={dialog} aria-label="End the round?">
        <h2>End the round?</h2>
        <p>
          Your code is kept. If you have run it or taken a hint, the round counts as unsolved, and
          the kata soon comes back for review.
        </p>
        <Problem message={problem.value} />
        <div class="choices">
          <button type="button" onClick={() => dialog.current!.close()}>Keep going</button>
          <button type="button" class="danger" onClick={end}>End it</button>
        </div>
      </dialog>
    </>
  );
}

export function Briefing({ round: { archived, wasLink } }: { round: OpenRound }): VNode {
  return (
    <p class="notice briefing">
      The topic and tags are hidden until the debrief.
      {archived && " So is your earlier attempt, which will be under Versions."}
      {archived && wasLink && " It was a link, and what it led to is untouched."}
    </p>
  );
}
