/** The loop behind `--watch` and `practice`: saves and keys in, one task at a time out. */
import { resolve } from "node:path";
import type { KataCode } from "../../engine/kata_code.ts";
import { Prompt } from "../../report/prompt.ts";
import { UserError } from "../../support/errors.ts";
import { minutesAndSeconds } from "../../support/units.ts";
import { attemptsAt } from "../../workspace/attempts.ts";
import { FOR_EDITS, openBuildSession } from "../open_build_session.ts";
import { listenForKeys } from "./listen_for_keys.ts";
import { SaveWatcher } from "./save_watcher.ts";
import { type Tally, type TaskOptions, WatchTasks } from "./watch_tasks.ts";

type Task = "judge" | "stress" | "quit" | "time";

export interface WatchOptions extends Pick<TaskOptions, "call" | "warn"> {
  /** Makes it a practice round, which waits for a first save, and ends then or with a solve. */
  deadline?: number;
}

interface Watched extends Tally {
  ending: "solved" | "time" | "quit";
}

/** Watches until the user quits or interrupts. The kata's code stays warm between runs. */
export async function watchAttempt(code: KataCode, options: WatchOptions): Promise<Watched> {
  const { call: { args: [, file], flags, context }, deadline } = options;
  if (flags.run && !file) {
    throw new UserError("--watch cannot tell which file --run runs. Name it after the kata.");
  }
  const inRound = deadline !== undefined;
  const queue = new TaskQueue();
  // What it says takes the prompt's place, so the prompt is drawn again.
  await using builds = openBuildSession(options.call, { ...FOR_EDITS, onSaid: () => queue.wake() });
  using saves = new SaveWatcher({
    find: () => file ? [resolve(context.cwd, file)] : attemptsAt(code.kata.name, context),
    onSave: () => queue.add("judge"),
  });
  const tasks = new WatchTasks(code, { ...options, inRound, saves });
  using stack = new DisposableStack();
  stack.use(listenForKeys((key) => {
    if (key === "q" || key === "\x04") queue.add("quit");
    else if (key === "r") queue.add("judge");
    else if (key === "s" && !flags.json) queue.add("stress");
    else if (key === "h" && !flags.json) {
      // A hint is most wanted while a slow attempt runs, so it does not wait its turn.
      tasks.hint();
      queue.wake();
    }
  }));
  context.signal.addEventListener("abort", () => queue.add("quit"));
  if (context.signal.aborted) queue.add("quit");
  else if (inRound) {
    stack.adopt(setTimeout(() => queue.add("time"), deadline - Date.now()), clearTimeout);
  } else {
    // Its errors end the command: no save could mend a mistake in the command line.
    const signal = queue.begin("judge");
    await tasks.judge(signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  while (true) {
    await tasks.hinting;
    const { last } = tasks.tally;
    const isSolved = inRound && last?.report.verdict === "AC" && last.report.full;
    const task = isSolved ? "solved" : queue.take();
    if (task === "solved" || task === "quit" || task === "time") {
      return { ending: task, ...tasks.tally };
    }
    if (task) await tasks.perform(task, queue.begin(task));
    else {
      builds.catchUp();
      using _prompt = new Prompt(() => promptText(options));
      await queue.woken();
    }
  }
}

function promptText({ deadline, call }: WatchOptions): string {
  const state = deadline ? `${minutesAndSeconds(deadline - Date.now())} left` : "Watching";
  const coaching = call.flags.json ? "" : "h hint · s stress · ";
  return `${state} · save to judge · ${coaching}r rerun · q quit`;
}

class TaskQueue {
  #waiting: Task[] = [];
  #running: { task: Task; controller: AbortController } | undefined;
  wake = (): void => {};

  /** A newer save cancels the run of an older one, but one made in time is judged to its end. */
  add(task: Task): void {
    if (task === "quit") this.#waiting = [];
    else if (this.#waiting.some((other) => other === "quit" || other === "time")) return;
    if (task === "time") this.#waiting = this.#waiting.filter((other) => other === "judge");
    const cancels = task === "time" ? this.#running?.task === "stress" : task !== "stress";
    if (cancels) this.#running?.controller.abort();
    if (!this.#waiting.includes(task)) this.#waiting.push(task);
    this.wake();
  }

  take(): Task | undefined {
    return this.#waiting.shift();
  }

  /** The signal that cancels `task`. */
  begin(task: Task): AbortSignal {
    this.#running = { task, controller: new AbortController() };
    return this.#running.controller.signal;
  }

  woken(): Promise<void> {
    return new Promise((wake) => this.wake = wake);
  }
}
