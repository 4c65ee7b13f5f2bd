/** The two commands that stay and judge each save. */
import { extname } from "node:path";
import type { Checkout } from "./checkout.ts";
import type { Rig } from "./rig.ts";

export interface Staying extends AsyncDisposable {
  /** The time from a change to the file until it is accepted, in ms. */
  editToVerdict(): Promise<number>;
}

export type Stay = (
  file: string,
  on: { kata: string; judge: Checkout; rig: Rig },
) => Promise<Staying>;

const LANGUAGE_IDS: Record<string, string> = { ".java": "java", ".kt": "kotlin", ".cs": "csharp" };
/** A person takes longer than this between saves. */
const PAUSE_MS = 1000;

/** New content each time, so that no cache knows it. */
export function edit(file: string): void {
  const comment = file.endsWith(".py") ? "#" : "//";
  Deno.writeTextFileSync(file, `${comment} ${crypto.randomUUID()}\n`, { append: true });
}

class Started implements AsyncDisposable {
  readonly #child: Deno.ChildProcess;
  readonly #output: ReadableStreamDefaultReader<string>;

  constructor(child: Deno.ChildProcess) {
    this.#child = child;
    this.#output = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
    child.stderr.pipeTo(new WritableStream());
  }

  async waitFor(pattern: RegExp): Promise<string> {
    let seen = "";
    while (!pattern.test(seen)) {
      const { value } = await this.#output.read();
      if (value === undefined || /✗/.test(value)) throw new Error(`it said:\n${seen}${value}`);
      seen += value;
    }
    return seen.match(pattern)![0];
  }

  timing(file: string, verdict: () => Promise<unknown>): Staying {
    return {
      async editToVerdict(): Promise<number> {
        await new Promise((wake) => setTimeout(wake, PAUSE_MS));
        const began = performance.now();
        edit(file);
        await verdict();
        return performance.now() - began;
      },
      [Symbol.asyncDispose]: () => this[Symbol.asyncDispose](),
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.kill("SIGTERM");
    await this.#child.status;
  }
}

export const watching: Stay = async (file, { kata, judge, rig }) => {
  const watcher = new Started(rig.start(judge.task(kata, file, "--watch")));
  const verdict = (): Promise<string> => watcher.waitFor(/Accepted/);
  await verdict();
  return watcher.timing(file, verdict);
};

/** The page's own request, without a browser. */
export const serving: Stay = async (file, { kata, judge, rig }) => {
  const attempt = `${judge.workspace}/${kata}${extname(file)}`;
  Deno.mkdirSync(judge.workspace, { recursive: true });
  Deno.copyFileSync(file, attempt);
  const server = new Started(rig.start(judge.task("serve", "--port", "0")));
  const { origin, searchParams } = new URL(await server.waitFor(/http:\S+token=\w+(?=\s)/));
  const verdict = async (): Promise<void> => {
    const events = await (await fetch(`${origin}/api/katas/${kata}/jobs/judge`, {
      method: "POST",
      headers: { authorization: `Bearer ${searchParams.get("token")}` },
      body: JSON.stringify({ language: LANGUAGE_IDS[extname(file)] }),
    })).text();
    if (!/"outcome":.*"verdict":"AC"/.test(events)) throw new Error(`it said:\n${events}`);
  };
  await verdict();
  return server.timing(attempt, verdict);
};
