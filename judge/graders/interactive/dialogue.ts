/**
 * Judges a program by a dialogue with an interactor, which the judge relays.
 *
 * Who is at fault turns on who ended first, and the relay settles that: the interactor gets the end
 * of its input only once the program's own ending is known. So a refusal before that is about what
 * the program said, and is a wrong answer whatever the program does next. A refusal after it may be
 * about a crash, and the crash is the verdict.
 */
import type { KataProgram } from "../../own_code/kata_program.ts";
import { type BadEnding, badEnding } from "../../process/bad_ending.ts";
import { OUTPUT_LIMIT_BYTES } from "../../process/watchdog.ts";
import { KataError } from "../../support/errors.ts";
import { duration } from "../../support/units.ts";
import { ACCEPTED, type Assessment, type Judged, refused, type Turn } from "../grader.ts";
import { ACCEPTS, rulingOf } from "../kattis.ts";
import { Side } from "./side.ts";
import { Transcript } from "./transcript.ts";

const TICK_MS = 100;
/** How long both sides may wait in silence, unless the time limit is shorter. */
const DEADLOCK_MS = 2000;
/** After a crash, the time that an interactor gets to finish a refusal that it has begun. */
const GRACE_MS = 300;
/** After a program has failed, the time that an interactor gets to work through what it left. */
const BACKLOG_MS = 3000;
const MAX_INTERACTOR_BYTES = 4 * OUTPUT_LIMIT_BYTES;

/** A file in the feedback folder, which says that a confined interactor has closed its output. */
export const OUTPUT_CLOSED = "output-closed";

interface DialogueOptions extends Turn {
  /** How the interactor should end, if that is not the usual rule. */
  rule?: string;
}

export async function holdDialogue(
  referee: KataProgram,
  options: DialogueOptions,
): Promise<Judged> {
  const { code, runner, running: { onStderr, signal = code.context.signal } } = options;
  await using held = new AsyncDisposableStack();
  held.use(referee);
  const judge = held.use(await Side.start(referee.runner, { signal }));
  const program = held.use(await Side.start(runner, { signal, onStderr }));
  const transcript = new Transcript();
  const parties = { program, judge, referee, transcript };
  const course = await followDialogue(parties, options);
  const assessment = signal.aborted
    ? endingAs({ verdict: "SKIP", reason: "stopped before it finished" })
    : verdictOf(parties, { course, ...options });
  return Object.assign(held.move(), {
    run: program.run!,
    assessment: { ...assessment, deadlocked: assessment.verdict === "TLE" && course.deadlocked },
    transcript: transcript.lines(),
  });
}

interface Parties {
  program: Side;
  judge: Side;
  referee: KataProgram;
  transcript: Transcript;
}

/** What happened, beyond how the two programs ended. */
interface Course {
  /** Whether the interactor ended without accepting, and not for want of input. */
  refusedFirst: boolean;
  /** How long the program had waited when it was stopped for that. */
  waitedMs?: number;
  deadlocked: boolean;
  /** Whether the interactor was stopped, since the program had failed and nothing could undo that. */
  cutShort?: boolean;
}

async function followDialogue(
  { program, judge, referee, transcript }: Parties,
  { limits }: Turn,
): Promise<Course> {
  const course: Course = { refusedFirst: false, deadlocked: false };
  let judgeHasAll = false;
  const endJudgesInput = (): void => {
    judgeHasAll = true;
    judge.dialogue.closeInput();
  };
  let [heard, silentMs, idleMs, allIdleMs] = [0, 0, 0, 0];
  // Ticks are counted, and not the clock, so that a judge that was kept waiting blames nobody.
  const tick = (): void => {
    const said = program.bytesSaid + judge.bytesSaid;
    const isSilent = said === heard;
    const isIdle = isSilent && [program, judge].every((side) => side.run || side.isIdle);
    heard = said;
    if (!program.run) silentMs = isSilent ? silentMs + TICK_MS : 0;
    idleMs = isIdle ? idleMs + TICK_MS : 0;
    if (!isIdle) return;
    allIdleMs += TICK_MS;
    if (program.hasClosedOutput && !program.run) endJudgesInput();
    if (referee.feedback(OUTPUT_CLOSED) !== undefined) program.dialogue.closeInput();
    if (program.run) return void (idleMs > DEADLOCK_MS && judge.stop());
    const isStuck = idleMs >= Math.max(5 * TICK_MS, Math.min(limits.timeMs, DEADLOCK_MS));
    // With nobody left to wait for, a program may sleep as long as any other.
    course.deadlocked = isStuck && !judge.run && !program.hasClosedOutput;
    if (!course.deadlocked && allIdleMs <= 2 * limits.timeMs + 1000) return;
    course.waitedMs = course.deadlocked ? idleMs : allIdleMs;
    [idleMs, allIdleMs] = [0, 0];
    program.stop();
  };

  const followJudge = async (): Promise<void> => {
    await judge.relayTo(program, { speaker: "judge", transcript, maxBytes: MAX_INTERACTOR_BYTES });
    program.dialogue.closeInput();
  };
  const judgeEnded = judge.ended.then(({ code }) => {
    course.refusedFirst = code !== ACCEPTS && !judgeHasAll;
    if (course.refusedFirst) program.stop();
  });
  const followProgram = async (): Promise<void> => {
    await program.relayTo(judge, { speaker: "you", transcript, maxBytes: OUTPUT_LIMIT_BYTES });
    const { code, stop, cpuMs } = await program.ended;
    // Where waiting cannot be told from working, a long silence is the only sign.
    course.deadlocked ||= cpuMs === null && !judge.run && silentMs > limits.timeMs / 2;
    if (stop && !judge.run) transcript.close();
    if (code !== 0 && !stop) await endOrTimeOut(judgeEnded, GRACE_MS);
    endJudgesInput();
    if (code === 0 && !stop) return;
    const saidBefore = judge.bytesSaid;
    await endOrTimeOut(judgeEnded, BACKLOG_MS);
    course.cutShort = !judge.run && (!judge.isIdle || judge.bytesSaid > saidBefore);
    if (course.cutShort) judge.stop();
  };
  using _ticking = setInterval(tick, TICK_MS);
  await Promise.all([followJudge(), followProgram(), judgeEnded]);
  return course;
}

async function endOrTimeOut(end: Promise<void>, waitMs: number): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  using _timer = setTimeout(resolve, waitMs);
  await Promise.race([end, promise]);
}

function verdictOf(
  parties: Parties,
  { course, limits, runtime, rule }: DialogueOptions & { course: Course },
): Assessment {
  const { program, referee } = parties;
  // An interactor is cut short only after a bad ending, which is then the verdict.
  const ruling = course.cutShort ? ACCEPTED : judgesRuling(parties, rule);
  if (course.refusedFirst) return ruling;
  if (course.waitedMs !== undefined) {
    const why = course.deadlocked
      ? "in which it and the judge each waited for the other"
      : `mostly asleep or waiting; the limit is ${duration(limits.timeMs)}`;
    const reason = `was stopped after ${duration(course.waitedMs)}, ${why}`;
    return endingAs({ verdict: "TLE", reason });
  }
  const stop = program.bytesSaid > OUTPUT_LIMIT_BYTES ? "output" : program.run!.stop;
  const ending = badEnding({ ...program.run!, stop }, { limits, runtime });
  if (ending) return endingAs(ending);
  const consumed = Number(referee.feedback("consumed.txt") ?? Infinity);
  return ruling.verdict === "AC" && program.lastWordEnd > consumed
    ? refused({ reason: "your program went on printing after the dialogue was over" })
    : ruling;
}

function judgesRuling({ judge: { run, bytesSaid }, referee }: Parties, rule?: string): Assessment {
  if (run!.stop !== "cancelled") return rulingOf(run!, referee, rule);
  const problem = bytesSaid > MAX_INTERACTOR_BYTES
    ? "it writes without end."
    : "it went on waiting after the program had ended. Does it sleep?";
  throw new KataError(referee.file, problem);
}

function endingAs(ending: BadEnding): Assessment {
  return { ...ending, score: null, line: null };
}
