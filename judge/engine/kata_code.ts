import type { Kata } from "../kata/kata.ts";
import type { CheckArgs, ScoreArgs, ValidateArgs, ViewArgs } from "../library/hooks.ts";
import type { HookReply, Refusal } from "../languages/hooks.ts";
import type * as HooksModule from "../process/line_server.ts";
import { codeOnly } from "../languages/common/code_only.ts";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { readText } from "../support/files.ts";
import { decode, encode, normalise } from "../support/text.ts";
import { KataPrograms } from "../own_code/own_code.ts";

export type { Refusal };

type HookName = "generate" | "validate" | "check" | "score" | "view";

const SECONDS: Record<HookName, number> = {
  generate: 60,
  validate: 60,
  check: 10,
  score: 30,
  view: 30,
};

export interface GenerateRequest {
  seed: number;
  size: number;
  group: string;
  shape?: string;
}

/**
 * A kata's own code, ready to be called. Processes start on first use and last until this is
 * disposed of. Every method throws a `KataError` if that code is missing, crashes or hangs.
 */
export class KataCode implements AsyncDisposable {
  readonly kata: Kata;
  readonly context: Context;
  readonly programs: KataPrograms;
  #hooks: Promise<HooksModule.Hooks> | undefined;
  readonly #isModule = new Map<string, boolean>();

  constructor(kata: Kata, context: Context) {
    this.kata = kata;
    this.context = context;
    this.programs = new KataPrograms(kata, context);
  }

  /** The reference's output. */
  async answer(input: Uint8Array): Promise<Uint8Array> {
    return normalise((await this.programs.run(this.#file("solution"), { input })).output);
  }

  async generate({ seed, size, group, shape = "random" }: GenerateRequest): Promise<string> {
    const file = this.#file("generate");
    if (!this.exportsHook(file)) {
      const args = [String(seed), String(size), group, shape];
      const { output } = await this.programs.run(file, {
        input: new Uint8Array(),
        args,
        once: true,
      });
      return decode(normalise(output));
    }
    const { value } = await this.#call("generate", { seed, size, group, shape });
    if (typeof value === "string") return value;
    throw new KataError(file, "generate must return the input as a string.");
  }

  /** Why the input breaks the group's rules, if it does. Without a validator, anything goes. */
  async validate({ input, group }: ValidateArgs): Promise<Refusal | undefined> {
    const file = this.kata.files.validate;
    if (!file) return undefined;
    if (!this.exportsHook(file)) {
      const options = { input: encode(input), args: [group], mayRefuse: true };
      const { code, stderr } = await this.programs.run(file, options);
      return code === 0 ? undefined : { reason: stderr.split("\n").at(-1) || `exit code ${code}` };
    }
    const { value, rejection } = await this.#call("validate", { input, group });
    return rejection ?? refusalIn(value, "the validator refuses it");
  }

  /** Why the checker refuses an output, if it does. */
  async check(args: CheckArgs): Promise<Refusal | undefined> {
    const { value, rejection } = await this.#call("check", { ...args });
    const refusal = rejection ?? refusalIn(value, "the kata's checker refuses this answer");
    if (refusal || value === true) return refusal;
    throw new KataError(this.#file("check"), "check must return true, false or a reason in words.");
  }

  /** An answer's points, or why it is invalid. */
  async score(args: ScoreArgs): Promise<number | Refusal> {
    const { value, rejection } = await this.#call("score", { ...args });
    if (rejection) return rejection;
    if (typeof value === "number") return value;
    throw new KataError(this.#file("score"), "score must return a finite number.");
  }

  async view(args: ViewArgs): Promise<string> {
    const { value, rejection } = await this.#call("view", { ...args });
    if (typeof value === "string" && value.includes("<svg")) return value;
    const problem = rejection
      ? `it cannot draw this: ${rejection.reason}`
      : "view must return SVG.";
    throw new KataError(this.#file("view"), problem);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(
      [this.programs, await this.#hooks].map((part) => part?.[Symbol.asyncDispose]()),
    );
  }

  #file(name: HookName | "solution"): string {
    const file = this.kata.files[name];
    if (file) return file;
    if (name === "solution") {
      throw new KataError(
        this.kata.folder,
        "it has no reference solution to answer an input with.",
      );
    }
    throw new KataError(
      this.kata.folder,
      `it has no ${name}.ts. See docs/kata-format.md to add one.`,
    );
  }

  /** Whether `file` is a module for the judge to call, and not a program. */
  exportsHook(file: string): boolean {
    if (!this.#isModule.has(file)) {
      const isModule = /\.[jt]s$/i.test(file) &&
        /\bexport\b/.test(codeOnly(readText(file), "deno"));
      this.#isModule.set(file, isModule);
    }
    return this.#isModule.get(file)!;
  }

  async #call(name: HookName, args: Record<string, unknown>): Promise<HookReply> {
    const file = this.#file(name);
    this.#hooks ??= import(import.meta.resolve("../process/line_server.ts"))
      .then(async ({ Hooks }: typeof HooksModule) =>
        new Hooks(this.kata.folder, await this.programs.contextFor(file))
      );
    // An answer that was finished before Ctrl-C still has to be scored and kept.
    const signal = name === "score" ? undefined : this.context.signal;
    return await (await this.#hooks).call({ file, name, args, seconds: SECONDS[name], signal });
  }
}

function refusalIn(value: unknown, plainReason: string): Refusal | undefined {
  if (value === false || value === "") return { reason: plainReason };
  return typeof value === "string" ? { reason: value } : undefined;
}

/** `line 3: the reason`. */
export function withLine({ reason, line }: Refusal): string {
  return line === undefined ? reason : `line ${line}: ${reason}`;
}
