import { slice } from "../../check/content.ts";
import type { Program } from "../../process/program.ts";
import { normalise } from "../../support/text.ts";
import type { Grader, Judged, Turn } from "../grader.ts";
import { buildValidator, type Validator } from "../kattis.ts";
import { holdDialogue, OUTPUT_CLOSED } from "./dialogue.ts";

const HOOK_TIME_MS = 10_000;
/** A dialogue ties up as many as six of Deno's 32 threads for blocking calls. */
const MOST_DIALOGUES = 4;

// The sandbox's own processes hold the interactor's output open, so its end has to be told.
const TELLING_THE_END = `mkfifo said; exec 3<&0; "$@" <&3 >said & ` +
  `cat said; : >"$JUDGE_FEEDBACK/${OUTPUT_CLOSED}"; wait $!`;

/** For a kata's `interact.ts` or the like, or a package's interactive validator. */
export function interactiveGrader(interactor: string | Validator): Grader {
  return {
    kind: "interactive",
    answers: "optional",
    maxJobs: MOST_DIALOGUES,
    judge: (turn) => judgeDialogue(interactor, turn),
  };
}

async function judgeDialogue(interactor: string | Validator, turn: Turn): Promise<Judged> {
  const { code, input, expected, rules, limits } = turn;
  const isHook = typeof interactor === "string" && await code.isHook(interactor);
  const validator = typeof interactor === "string" ? undefined : interactor;
  const built = validator
    ? await buildValidator(validator, code)
    : await code.build(interactor as string, { converses: true });
  const program = built.context.sandbox && !isHook ? tellingTheEnd(built.program) : built.program;
  const referee = await code.open({ ...built, program }, {
    // Where only wall time can be measured, the interactor's includes the program's.
    timeMs: (validator?.timeMs ?? HOOK_TIME_MS) + 2 * limits.timeMs,
    memoryMb: validator?.memoryMb,
    texts: { input, answer: expected ? normalise(slice(expected)) : new Uint8Array() },
    hasFeedback: true,
    args: rules?.validatorFlags ?? validator?.flags,
    mayWait: true,
  });
  // Nobody chose a hook's exit code.
  return await holdDialogue(referee, { ...turn, rule: isHook ? "" : undefined });
}

function tellingTheEnd(program: Program): Program {
  const shell = ["/bin/sh", "-c", TELLING_THE_END, "sh"];
  return { ...program, command: (memoryMb) => [...shell, ...program.command(memoryMb)] };
}
