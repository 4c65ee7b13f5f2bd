import { basename } from "node:path";
import { type GenerateRequest, KataCode } from "../../engine/kata_code.ts";
import { decidingCase } from "../../engine/result.ts";
import { type Case, hasGenerator } from "../../kata/kata.ts";
import { withLine } from "../../languages/hook_protocol.ts";
import { readText } from "../../support/files.ts";
import { counted } from "../../support/text.ts";
import { judgeFile, quotedIfShort, type Subject } from "../subject.ts";
import { inputMisfit } from "./misfit.ts";

const RANDOM_CASES = 30;
const REPEATED_CASES = 6;
const BRUTE_TIME_FACTOR = 5;

export interface Generated extends GenerateRequest {
  input: string;
}

/** `count` sizes from 1 to `largest`, evenly spread by their number of digits. */
export function sizeLadder(count: number, largest: number): number[] {
  return Array.from({ length: count }, (_, step) => Math.round(largest ** (step / (count - 1))));
}

export function describeRequest({ seed, size, group, shape }: GenerateRequest): string {
  return `seed ${seed}, size ${size}, group ${group}, shape ${shape}`;
}

export function textCase(generated: Generated): Case {
  const { group, input } = generated;
  return { name: describeRequest(generated), group, source: { kind: "text", input } };
}

/** Returns small inputs, all valid, once the generator has proved deterministic. */
export async function checkGenerator(subject: Subject): Promise<Generated[] | undefined> {
  const { kata, code, findings } = subject;
  const file = kata.files.generate ?? kata.folder;
  if (!hasGenerator(kata)) {
    const message = "no random input was tried. Add generate.ts, which stress needs too.";
    return void findings.add("skipped", kata.folder, message);
  }
  const small = sizeLadder(RANDOM_CASES, kata.sizes.brute).map((size, index) => (
    { seed: index + 1, size, group: "secret", shape: index % 5 === 4 ? "worst" : "random" }
  ));
  // Generators often take another way past the sizes that the brute force can handle.
  const size = Math.min(kata.sizes.secret, Math.max(1000, 10 * kata.sizes.brute));
  const middling = { seed: 1, size, group: "secret", shape: "random" };
  const made: Generated[] = [];
  for (const request of [...small, middling, ...largestRequests(subject)]) {
    const input = await code.generate(request);
    const refusal = await code.validate({ input, group: request.group });
    if (refusal) {
      const message = `it makes an invalid input from ${describeRequest(request)}: ` +
        `${withLine(refusal)}. Correct it, "sizes" in kata.json, or the validator.`;
      return void findings.add("problem", file, message);
    }
    const misfit = kata.signature && inputMisfit(input, kata.signature);
    if (misfit) {
      const message = `its input from ${describeRequest(request)} does not fit the signature: `;
      return void findings.add("problem", file, message + misfit);
    }
    made.push({ ...request, input });
  }
  // Another process, and another order, show up a clock, Math.random and state between calls.
  await using again = new KataCode(kata, code.context);
  for (const { input, ...request } of made.slice(small.length - REPEATED_CASES).reverse()) {
    if (await again.generate(request) === input) continue;
    const message = `it makes two different inputs from ${describeRequest(request)}. ` +
      "Draw on nothing but the seeded random numbers.";
    return void findings.add("problem", file, message);
  }
  return [...new Map(made.slice(0, small.length).map((each) => [each.input, each])).values()];
}

/** Each group's largest size, unless a generated fixture has been through the validator at it. */
function largestRequests({ kata }: Subject): GenerateRequest[] {
  return (["secret", "hard", "customary"] as const).flatMap((group) => {
    const size = kata.sizes[group];
    const isCovered = kata.cases.some((each) =>
      each.group === group && each.source.kind === "generated" && each.source.recipe.size === size
    );
    return size === undefined || isCovered ? [] : [{ seed: 1, size, group, shape: "worst" }];
  });
}

function isReferenceInDisguise(brute: string, reference: string): boolean {
  const text = readText(brute);
  const borrows =
    /\{[^}]*\bsolution\b[^}]*\}\s*from\s*["']\.\/solution\.|^from solution import .*\bsolution\b/m;
  return text === readText(reference) || borrows.test(text);
}

/** Holds the brute force against the reference: on random inputs, or else on the samples. */
export async function checkBrute(
  subject: Subject,
  generated: Generated[] | undefined,
): Promise<string | void> {
  const { kata, code, findings } = subject;
  const file = kata.files.brute;
  if (kata.grader.scorer || (!file && !kata.grader.assess)) return "not needed";
  if (!file) {
    const message = "nothing independent confirms the reference's answers. Add brute.ts.";
    return findings.add("skipped", kata.folder, message);
  }
  if (isReferenceInDisguise(file, kata.files.solution!)) {
    const message = "it is the reference again, so it confirms nothing. Write it another way.";
    return findings.add("skipped", file, message);
  }
  const cases = generated?.map(textCase) ?? subject.cases.filter(({ group }) => group === "sample");
  if (!generated) {
    findings.add("skipped", file, "it was tried on the samples only. It needs a sound generator.");
  }
  const timeLimitMs = Math.ceil(BRUTE_TIME_FACTOR * kata.timeLimitMs * code.context.timeFactor);
  const report = await judgeFile(subject, { file, cases, timeLimitMs, failFast: true });
  if (report.buildMessage !== null) {
    return findings.add("problem", file, `it does not build.\n${report.buildMessage.trim()}`);
  }
  const failure = decidingCase(report.cases);
  if (!failure) return `agrees on ${counted(cases.length, generated ? "random case" : "sample")}`;
  const { name, verdict, reason, evidence } = failure;
  if (verdict === "JE") return findings.fault(file, reason!);
  const shown = evidence?.texts.input && quotedIfShort(evidence.texts.input);
  const where = shown ? `the input ${shown} (${name})` : name;
  const message = verdict === "WA"
    ? `it disagrees with ${basename(kata.files.solution!)} on ${where}: ${reason}. ` +
      "Work the case out, and correct the one that is wrong."
    : `it gets ${verdict} on ${where}: ${reason}. Correct it, or lower "sizes.brute" in kata.json.`;
  findings.add("problem", file, message);
}
