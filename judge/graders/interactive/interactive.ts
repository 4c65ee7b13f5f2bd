import { type Content, slice } from "../../check/content.ts";
import type { Case } from "../../kata/kata.ts";
import { interactorFor } from "../../languages/typescript/hooks.ts";
import type { Program } from "../../process/program.ts";
import { normalise } from "../../support/text.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import type { Limits } from "../../engine/limits.ts";
import { buildValidator } from "../kattis.ts";
import { Referee } from "../../own_code/kata_program.ts";

const HOOK_TIME_MS = 10_000;

/** A file in the feedback folder, which says that a confined interactor has closed its output. */
export const OUTPUT_CLOSED = "output-closed";

// The sandbox's own processes hold the interactor's output open, so its end has to be told.
const TELLING_THE_END = `mkfifo said; exec 3<&0; "$@" <&3 >said & ` +
  `cat said; : >"$JUDGE_FEEDBACK/${OUTPUT_CLOSED}"; wait $!`;

export interface InteractorOptions {
  code: KataCode;
  testCase: Case;
  input: Uint8Array;
  answer?: Content;
  limits: Limits;
}

/** The kata's `interact.ts`, or its package's interactive validator, set up for one case. */
export async function openInteractor(
  { code, testCase, input, answer, limits }: InteractorOptions,
): Promise<Referee> {
  const { files: { interact }, validator } = code.kata;
  const file = interact ?? validator!.programs[0].path;
  const isHook = interact !== undefined && code.exportsHook(interact);
  const context = await code.programs.contextFor(file);
  const program = interact
    ? await code.programs.build(interact, isHook ? interactorFor : undefined)
    : await buildValidator(validator!.programs[0], code);
  return new Referee(context.sandbox && !isHook ? tellingTheEnd(program) : program, {
    file,
    context,
    // Where only wall time can be measured, the interactor's includes the program's.
    timeMs: (validator?.timeMs ?? HOOK_TIME_MS) + 2 * limits.timeMs,
    memoryMb: validator?.memoryMb,
    texts: { input, answer: answer ? normalise(slice(answer)) : new Uint8Array() },
    flags: testCase.validatorFlags ?? validator?.flags ?? [],
    mayWait: true,
  });
}

function tellingTheEnd(program: Program): Program {
  const command = (memoryMb: number): string[] => [
    ...["/bin/sh", "-c", TELLING_THE_END, "sh"],
    ...program.command(memoryMb),
  ];
  return { ...program, command };
}
