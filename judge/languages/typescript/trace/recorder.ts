/** Runs in the attempt's process, and writes the steps that its instrumented source reports. */
import type { Cut, Frame, Recording, Step } from "../../trace_record.ts";
import { CALL, type Layout } from "./layout.ts";
import { isData, PRIVATE_FIELDS, Snapshots } from "./snapshots.ts";

type Readers = () => (() => unknown)[];
type Setup = Layout & { recording: Recording; isCall: boolean };

export function startRecording(setup: Setup): void {
  const recorder = new Recorder(setup);
  Object.defineProperty(globalThis, CALL, { value: recorder.stack[0] });
  addEventListener("error", ({ error }) => recorder.stack[0].throws(error));
  addEventListener("unhandledrejection", ({ reason }) => recorder.stack[0].throws(reason));
}

/** One call of a function, or the top level. */
class Call {
  site = -1;
  readers: Readers = () => [];
  readonly id: number;
  readonly entry: number;
  readonly #recorder: Recorder;
  #result: unknown;
  #hasThrown = false;

  constructor(recorder: Recorder, { id, entry }: { id: number; entry: number }) {
    this.#recorder = recorder;
    this.id = id;
    this.entry = entry;
  }

  enter(site: number, readers: Readers): Call {
    const call = new Call(this.#recorder, { id: this.#recorder.nextId(), entry: site });
    call.reach(site, readers);
    this.#recorder.record("call", call);
    return call;
  }

  reach(site: number, readers: Readers): void {
    this.site = site;
    this.readers = readers;
  }

  step(site: number, readers: Readers): void {
    this.reach(site, readers);
    this.#recorder.record("line", this);
  }

  gives(value?: unknown): unknown {
    return this.#result = value;
  }

  throws(error: unknown): unknown {
    this.#hasThrown = true;
    this.#recorder.record("throw", this, [error]);
    return error;
  }

  leave(): void {
    if (!this.#hasThrown) this.#recorder.record("return", this, [this.#result]);
    this.#recorder.pop(this);
  }

  yields(value?: unknown): unknown {
    this.#recorder.record("yield", this, [value]);
    return this.waits(value);
  }

  waits(value: unknown): unknown {
    this.#recorder.pop(this);
    return value;
  }

  resumes(value: unknown): unknown {
    this.#recorder.raise(this);
    return value;
  }

  /** The top level has run. */
  finish(site: number, readers: Readers): void {
    this.reach(site, readers);
    this.#recorder.record("return", this);
    this.#recorder.isLoaded = true;
  }

  reveal(owner: { prototype: object }, read: (object: object) => [string, unknown][]): void {
    PRIVATE_FIELDS.set(owner.prototype, read);
  }
}

class Recorder {
  readonly stack: Call[] = [new Call(this, { id: 0, entry: -1 })];
  isLoaded = false;
  readonly #setup: Setup;
  readonly #file: Deno.FsFile;
  readonly #snapshots: Snapshots;
  /** The case's folder, in which the standard streams are files. */
  readonly #slot = Deno.env.get("JUDGE_RESULT")!.replace(/[^/]*$/, "");
  #isOn: boolean;
  #isBusy = false;
  #frames: string[] = [];
  #last: { event: Step["event"]; value?: unknown } | undefined;
  #calls = 0;
  #steps = 0;
  #bytes = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#isOn = !setup.isCall;
    this.#file = Deno.openSync(setup.recording.file, { append: true });
    this.#snapshots = new Snapshots(setup.recording);
    this.#write(setup.scopes);
  }

  nextId(): number {
    return ++this.#calls;
  }

  /** Makes `call` the innermost, also where it goes on after a pause. */
  raise(call: Call): void {
    const at = this.stack.lastIndexOf(call);
    if (at < 0) this.stack.push(call);
    else this.stack.length = at + 1;
  }

  pop(call: Call): void {
    const at = this.stack.lastIndexOf(call);
    if (at > 0) this.stack.length = at;
  }

  record(event: Step["event"], call: Call, values: unknown[] = []): void {
    // The attempt may have put its own function in the place of a built-in one that is used here.
    if (this.#isBusy) return;
    // A call's own top level, and the making of its arguments, are no part of the case.
    this.#isOn ||= this.isLoaded && this.#sizeOf("result") >= 2;
    if (!this.#isOn) return;
    this.#isBusy = true;
    const isPassing = event === "throw" && this.#last?.event === event &&
      Object.is(this.#last.value, values[0]);
    if (!isPassing) {
      this.raise(call);
      this.#writeStep(event, values);
    }
    this.#isBusy = false;
  }

  #writeStep(event: Step["event"], values: unknown[]): void {
    this.#snapshots.begin();
    const [value] = values.map((each) => this.#snapshots.value(each));
    // The innermost comes first, in case there is no room for all values.
    const frames = this.stack.toReversed().map((call) => this.#frameOf(call)).reverse();
    const texts = frames.map((frame) => JSON.stringify(frame));
    const changed = [...frames.entries()].filter(([at]) => texts[at] !== this.#frames[at]);
    this.#write(
      {
        event,
        value,
        depth: frames.length,
        frames: Object.fromEntries(changed),
        objects: this.#snapshots.changedObjects(),
        written: [this.#sizeOf("stdout"), this.#sizeOf("stderr")],
      } satisfies Step,
    );
    this.#frames = texts;
    this.#last = { event, value: values[0] };
    const used = { steps: ++this.#steps, bytes: this.#bytes, depth: frames.length };
    const cut = (["steps", "bytes", "depth"] as const)
      .find((bound) => used[bound] >= this.#setup.recording[bound]);
    if (!cut) return;
    this.#write(cut satisfies Cut);
    Deno.exit(0);
  }

  #frameOf(call: Call): Frame {
    const { sites } = this.#setup;
    const { line = 0, names = [], parameters = 0 } = sites[call.site] ?? {};
    const { name = "", line: start = 0 } = sites[call.entry] ?? {};
    const hasEnded = call.id === 0 && this.isLoaded;
    const frame: Frame = {
      id: call.id,
      name,
      start,
      line: hasEnded ? 0 : line,
      parameters: 0,
      variables: [],
    };
    call.readers().forEach((read, at) => {
      let value: unknown;
      try {
        value = read();
      } catch {
        // It is not declared yet.
        return;
      }
      if (!isData(value)) return;
      frame.variables.push([names[at], this.#snapshots.value(value)]);
      if (at < parameters) frame.parameters++;
    });
    return frame;
  }

  #sizeOf(stream: string): number {
    return Deno.statSync(this.#slot + stream).size;
  }

  #write(value: unknown): void {
    const bytes = new TextEncoder().encode(`${JSON.stringify(value)}\n`);
    for (let sent = 0; sent < bytes.length;) sent += this.#file.writeSync(bytes.subarray(sent));
    this.#bytes += bytes.length;
  }
}
