import { slice } from "../check/content.ts";
import type { Reference } from "../graders/grader.ts";
import { isImported } from "../kata/imported.ts";
import type { DeclaredSolution, Kata } from "../kata/kata.ts";
import { type Refusal, refusalIn } from "../languages/hook_protocol.ts";
import type { Callable } from "../languages/plan.ts";
import type { ScoreArgs, ValidateArgs, ViewArgs } from "../library/hooks.ts";
import type { KataProgram } from "../own_code/kata_program.ts";
import { OwnCode } from "../own_code/own_code.ts";
import type { Run } from "../process/run.ts";
import type { Convert } from "../signature/call_form.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import type { Value } from "../signature/value.ts";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { decode, encode, normalise } from "../support/text.ts";
import { limitsFor } from "./limits.ts";
import type * as Slips from "./slip_copy.ts";
import type * as Specification from "./specification.ts";

const SECONDS = { generate: 60, validate: 60, view: 30 };
/** A function that is run more often than this is worth a warm process. */
const FEW_RUNS = 3;
/** How an input validator of a Kattis package accepts. */
const KATTIS_VALID = 42;

export interface GenerateRequest {
  seed: number;
  size: number;
  group: string;
  shape?: string;
}

/** A kata's own code, by what each file is for. */
export class KataCode extends OwnCode implements Reference {
  readonly kata: Kata;
  readonly #programs = new Map<string, Promise<KataProgram>>();
  readonly #copies = new Set<string>();
  #answered = 0;

  constructor(kata: Kata, context: Context) {
    const users: unknown[] = isImported(kata.folder, context) ? [] : kata.supplied ?? [];
    const parts = Object.values(kata.files).filter((file) => !users.includes(file));
    super({ ...kata, parts }, context);
    this.kata = kata;
  }

  get callable(): Callable {
    const { signature, contract, files: { convert: file } } = this.kata;
    const convert: Convert = async (name, args) => {
      const { value, rejection } = await this.call(file!, {
        name,
        args,
        seconds: SECONDS.generate,
      });
      if (rejection) throw new InputMismatch(rejection.reason);
      return value as Value;
    };
    return { signature, contract, convert: file ? convert : undefined };
  }

  /** A slip is run from an edited copy of the reference. */
  async fileToRun({ file, edited }: DeclaredSolution): Promise<string> {
    if (edited === undefined) return file;
    const { slipCopy }: typeof Slips = await import(import.meta.resolve("./slip_copy.ts"));
    const as = { isProgram: true, callable: this.callable };
    const { program: { sources } } = await this.build(this.kata.files.solution!, as);
    const copy = await slipCopy(edited, { sources, context: this.context });
    this.#copies.add(copy);
    return copy;
  }

  /** A copy of the reference is trusted no more than the reference. */
  override contextFor(file: string): Promise<Context> {
    return super.contextFor(this.#copies.has(file) ? this.kata.files.solution! : file);
  }

  /** The reference's output. A run that `signal` cancels is a fault like any other. */
  async answer(input: Uint8Array, signal?: AbortSignal): Promise<Uint8Array> {
    const answer = await this.referenceOn(input, signal);
    if (answer) return normalise(answer.output);
    throw new KataError(this.kata.folder, "it has no reference solution to answer an input with.");
  }

  async referenceOn(input: Uint8Array, signal?: AbortSignal): ReturnType<Reference["referenceOn"]> {
    if (!this.kata.files.solution) return undefined;
    const program = await this.#kept(this.kata.files.solution, []);
    using run = await program.run(input, { signal, oneOfMany: ++this.#answered > FEW_RUNS });
    return { output: outputOf(run, program), reached: run.reached };
  }

  async generate({ seed, size, group, shape = "random" }: GenerateRequest): Promise<string> {
    const spec = await this.#specification();
    if (spec) return await spec.generate({ seed, size, group, shape }, this);
    return await this.generateAsWritten({ seed, size, group, shape }) as string;
  }

  /** What the kata's own generator gives: text, or under a version 2 signature, values. */
  async generateAsWritten(
    request: Required<GenerateRequest> & { values?: unknown },
  ): Promise<unknown> {
    const { seed, size, group, shape } = request;
    const file = this.#file("generate");
    if (!await this.isHook(file)) {
      const isSupplied = this.kata.supplied?.includes(file);
      await using own = isSupplied
        ? undefined
        : await this.#open(file, [String(seed), String(size), group, shape]);
      const program = own ?? await this.#kept(file, []);
      using run = await program.run(new Uint8Array(), { numbers: own ? [] : [seed, size] });
      return decode(normalise(outputOf(run, program)));
    }
    const { value } = await this.#call("generate", request);
    if (typeof value === "string" || (value && "values" in request)) return value;
    throw new KataError(file, "generate must return the input as a string.");
  }

  /** Why the input breaks the group's rules, if it does. Without a validator, anything goes. */
  async validate({ input, group }: ValidateArgs): Promise<Refusal | undefined> {
    const spec = await this.#specification();
    return await (spec
      ? spec.validate({ input, group }, this)
      : this.validateAsWritten({ input, group }));
  }

  /** What the kata's own validator says. */
  async validateAsWritten({ input, group, values }: ValidateArgs): Promise<Refusal | undefined> {
    const file = this.kata.files.validate;
    if (!file) return undefined;
    if (await this.isHook(file)) {
      return refusalIn(
        await this.#call("validate", { input, group, values }),
        "the validator refuses it",
      );
    }
    const isSupplied = this.kata.supplied?.includes(file);
    const program = await this.#kept(file, isSupplied ? [] : [group]);
    using run = await program.run(encode(input));
    // A failed `assert` ends with a signal.
    if (isSupplied ? run.stop : !program.hasEnded(run)) throw program.fault(run);
    if (run.code === 0 || (isSupplied && run.code === KATTIS_VALID)) return undefined;
    const lastWords = program.logOf(run).split("\n").at(-1);
    return { reason: lastWords || (run.signal ?? `exit code ${run.code}`) };
  }

  /** In a scored kata: an answer's points, or why it is invalid. */
  score(args: ScoreArgs): Promise<number | Refusal> {
    return this.kata.grader.scorer!(args, this);
  }

  async view(args: ViewArgs): Promise<string> {
    const { value, rejection } = await this.#call("view", args);
    if (typeof value === "string" && value.includes("<svg")) return value;
    const problem = rejection
      ? `it cannot draw this: ${rejection.reason}`
      : "view must return SVG.";
    throw new KataError(this.#file("view"), problem);
  }

  #specification(): Promise<typeof Specification> | undefined {
    return this.kata.contract && import(import.meta.resolve("./specification.ts"));
  }

  #file(name: keyof typeof SECONDS): string {
    const { files, folder } = this.kata;
    if (files[name]) return files[name];
    throw new KataError(folder, `it has no ${name}.ts. See docs/kata-format.md to add one.`);
  }

  #call(name: keyof typeof SECONDS, args: object): ReturnType<OwnCode["call"]> {
    return this.call(this.#file(name), { name, args, seconds: SECONDS[name] });
  }

  #kept(file: string, args: string[]): Promise<KataProgram> {
    const open = async (): Promise<KataProgram> => this.held.use(await this.#open(file, args));
    return this.#programs.getOrInsertComputed([file, ...args].join("\0"), open);
  }

  async #open(file: string, args: string[]): Promise<KataProgram> {
    const { kata, context } = this;
    const callable = file === kata.files.solution ? this.callable : undefined;
    const built = await this.build(file, { isProgram: true, callable });
    const { timeMs, memoryMb } = limitsFor(kata, { language: built.program.runtime, context });
    // Generous, since these runs are not what is being judged.
    return await this.open(built, {
      timeMs: Math.max(5 * timeMs, 10_000) / context.timeFactor,
      memoryMb: Math.max(memoryMb, 2048),
      args,
      env: { JUDGE_TIME_LIMIT_MS: String(timeMs) },
    });
  }
}

function outputOf(run: Run, program: KataProgram): Uint8Array {
  if (run.code !== 0 || !program.hasEnded(run)) throw program.fault(run);
  return slice(run.output);
}
