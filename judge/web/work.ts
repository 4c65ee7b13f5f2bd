import { sessionOf } from "../build/build_session.ts";
import { KataCode } from "../engine/kata_code.ts";
import { type Context, withShortPaths } from "../support/context.ts";
import { messageOf } from "../support/errors.ts";
import { encode } from "../support/text.ts";
import { type Call, kataOf } from "./call.ts";

const HEARTBEAT_MS = 500;

/** The server's jobs that own processes. Each is stopped with the server, and waited for. */
export class Work {
  readonly context: Context;
  readonly #running = new Set<Promise<unknown>>();

  constructor(context: Context) {
    this.context = context;
  }

  track<T>(job: () => Promise<T>): Promise<T> {
    const running: Promise<T> = job().finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  /** Answers with the JSON that `answer` makes with the code of the route's kata. */
  withCode(call: Call, answer: (code: KataCode) => Promise<object>): Promise<Response> {
    return this.track(async () => {
      await using code = new KataCode(await kataOf(call, this.context), this.context);
      return Response.json(await answer(code));
    });
  }

  /** Answers with a job's events, a line of JSON each. The job is cancelled if its reader leaves. */
  stream<Event>(job: (send: (event: Event) => void, context: Context) => Promise<void>): Response {
    const left = new AbortController();
    const signal = AbortSignal.any([this.context.signal, left.signal]);
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        const write = (line: string): void => {
          if (!left.signal.aborted) controller.enqueue(encode(`${line}\n`));
        };
        const send = (event: unknown): void => write(JSON.stringify(event));
        // A closed connection may only be noticed on writing to it.
        const heartbeat = setInterval(() => write(""), HEARTBEAT_MS);
        this.track(() => job(send, { ...this.context, signal }))
          .catch((error) => send({ type: "error", message: this.explain(error) }))
          .finally(() => {
            clearInterval(heartbeat);
            if (!left.signal.aborted) controller.close();
            sessionOf(this.context)?.catchUp();
          });
      },
      cancel: () => left.abort(),
    });
    return new Response(body, { headers: { "content-type": "application/x-ndjson" } });
  }

  explain(error: unknown): string {
    if (this.context.signal.aborted) return "The server was stopped.";
    const cause = error instanceof SuppressedError ? error.suppressed : error;
    return withShortPaths(messageOf(cause), this.context);
  }

  async finished(): Promise<void> {
    await Promise.allSettled(this.#running);
  }
}
