import { dirname } from "node:path";
import { BuildFailure, doesNotBuild } from "../build/build_failure.ts";
import { LANGUAGES } from "../languages/built_in.ts";
import type { HookReply } from "../languages/hook_protocol.ts";
import { abilityOf, type Hooks } from "../languages/language.ts";
import { languageOf } from "../languages/language_table.ts";
import { type Callable, planFor } from "../languages/plan.ts";
import type * as Serving from "../process/line_server.ts";
import { whyNoSandbox } from "../process/load_sandbox.ts";
import type { Program } from "../process/program.ts";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { isWithin, readText } from "../support/files.ts";
import type * as Programs from "./kata_program.ts";

/** Which files are a stranger's code, and so run in the sandbox where there is one. */
export interface Origin {
  folder: string;
  foreign?: boolean;
  /** Among the files at the top of the folder, those that came with the kata. */
  parts: unknown[];
}

export interface BuildAs {
  /** Whether it is run, whatever it exports. */
  isProgram?: boolean;
  /** Lets it be a function. */
  callable?: Callable;
  /** Whether it talks to the program. */
  converses?: boolean;
  /** Whether it is the user's, wherever it lies. */
  isUsers?: boolean;
  /** See `Context`. */
  startsOften?: boolean;
  /** In place of its language's way. */
  builder?(context: Context): Promise<Program>;
}

interface HookCall {
  name: string;
  args: object;
  seconds: number;
  mustFinish?: boolean;
}

/**
 * The one way into a kata's own code. Each file is built once, and a hook's process lasts until this
 * is disposed of. A file that does not build, crashes or hangs gives a `KataError`.
 */
export class OwnCode implements AsyncDisposable {
  readonly context: Context;
  protected readonly held: AsyncDisposableStack = new AsyncDisposableStack();
  readonly #origin: Origin;
  readonly #built = new Map<string, Promise<Programs.Built>>();
  readonly #servers = new Map<string, Serving.LineServer>();
  /** A hook that hung once is not waited for again. */
  readonly #hung = new Map<string, KataError>();
  readonly #hooks = new Map<string, Promise<Hooks | undefined>>();
  #confined: Promise<Context> | undefined;

  constructor(origin: Origin, context: Context) {
    this.#origin = origin;
    this.context = context;
  }

  /** Whether `file` is a module for the judge to call, and not a program. */
  async isHook(file: string): Promise<boolean> {
    return await this.#hooksOf(file) !== undefined;
  }

  /** The hook's result or refusal. Ctrl-C ends it too, unless it `mustFinish`. */
  async call(file: string, { name, args, seconds, mustFinish }: HookCall): Promise<HookReply> {
    if (!await this.isHook(file)) {
      const problem = `it must export a function called ${name}. See docs/kata-format.md.`;
      throw new KataError(file, problem);
    }
    const { LineServer }: typeof Serving = await import(
      import.meta.resolve("../process/line_server.ts")
    );
    const { program, context } = await this.build(file);
    const server = this.#servers.getOrInsertComputed(
      file,
      () => this.held.use(new LineServer(program, context)),
    );
    const allowed = seconds * context.timeFactor;
    const interrupt = mustFinish ? [] : [context.signal];
    const patience = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const answer = await server.ask({ name, args }, () => {
      if (this.#hung.has(file)) throw this.#hung.get(file);
      timer = setTimeout(() => {
        const problem = `it gave no result in ${allowed} s. Does it loop?`;
        this.#hung.set(file, new KataError(file, problem));
        patience.abort();
      }, allowed * 1000);
      return AbortSignal.any([patience.signal, ...interrupt]);
    }).finally(() => clearTimeout(timer));
    const reply = "reply" in answer
      ? answer.reply as HookReply
      : { crash: `it ended its process instead of returning. ${answer.stderr}` };
    if (reply.crash === undefined) return reply;
    interrupt[0]?.throwIfAborted();
    throw this.#hung.get(file) ??
      new KataError(file, program.relabel(reply.crash).slice(0, 2000).trim());
  }

  /** A program that the caller runs, and disposes of. */
  async open(built: Programs.Built, setup: Programs.Setup): Promise<Programs.KataProgram> {
    const { KataProgram }: typeof Programs = await import(import.meta.resolve("./kata_program.ts"));
    return new KataProgram(built, setup);
  }

  build(file: string, as: BuildAs = {}): Promise<Programs.Built> {
    return this.#built.getOrInsertComputed(file, async () => {
      const usual = as.isUsers ? this.context : await this.contextFor(file);
      const context = { ...usual, startsOften: as.startsOften };
      try {
        return { file, context, program: await this.#build(file, { ...as, context }) };
      } catch (error) {
        if (!(error instanceof BuildFailure)) throw error;
        throw new KataError(file, doesNotBuild(error.message));
      }
    });
  }

  /** Where `file` is built and run. */
  async contextFor(file: string): Promise<Context> {
    const { foreign, folder, parts } = this.#origin;
    const { context } = this;
    // A user's own file may lie at the top of the kata's folder.
    const isKatas = dirname(file) !== folder || parts.includes(file) ||
      /\/output_validator$/i.test(file);
    if (!foreign || !isWithin(file, folder) || !isKatas || context.sandbox) return context;
    this.#confined ??= whyNoSandbox(context).then((why) => ({ ...context, sandbox: !why }));
    return await this.#confined;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.held.disposeAsync();
  }

  async #build(
    file: string,
    { builder, callable, converses = false, isProgram, context }: BuildAs & { context: Context },
  ): Promise<Program> {
    if (builder) return await builder(context);
    const hooks = isProgram ? undefined : await this.#hooksOf(file);
    if (hooks) {
      return await hooks.host({ path: file, text: readText(file) }, { converses, context });
    }
    const plan = await planFor({ file }, { ...callable, context });
    // A function that the signature names is the reference, whatever else its file may run.
    const isNamed = plan.source?.callee && plan.source.callee.definitions[0].name !== "solution";
    return await (isNamed ? plan : plan.asProgram ?? plan).build();
  }

  #hooksOf(path: string): Promise<Hooks | undefined> {
    return this.#hooks.getOrInsertComputed(path, async () => {
      const hooks = await abilityOf(languageOf(path, LANGUAGES), "hooks");
      return hooks?.isHook({ path, text: readText(path) }) ? hooks : undefined;
    });
  }
}
