import { join } from "node:path";
import { type Content, contentOf, savedContent } from "../check/content.ts";
import type { Case, CaseRecipe } from "../kata/kata.ts";
import { readInput } from "../kata/read_input.ts";
import { withLine } from "../languages/hook_protocol.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import { isCached, shelfOf, trimShelf } from "../support/cache.ts";
import { KataError } from "../support/errors.ts";
import { readText, writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { decode, encode, normalise } from "../support/text.ts";
import type { KataCode } from "./kata_code.ts";
import type * as Typed from "./typed_texts.ts";

/** The inputs that were typed in a call's notation, whose answers are in it too. */
const TYPED = new WeakMap<Uint8Array, Typed.TypedCase>();

const READ_AHEAD = new WeakMap<Case, Promise<Uint8Array>>();
const MOST_READ_AHEAD = 4;

/** Reads some cached large cases while a compiler runs. */
export function readAhead(cases: Case[], code: KataCode): void {
  const shelf = shelfOf("fixtures", code.context);
  const cached = cases.filter(({ source }) =>
    source.kind === "generated" && source.recipe.inputSha256 &&
    isCached(join(shelf, source.recipe.inputSha256))
  );
  for (const testCase of cached.slice(0, MOST_READ_AHEAD)) {
    // A fault in it is met again by whoever takes it.
    READ_AHEAD.getOrInsertComputed(testCase, () => readCase(testCase, code)).catch(() => {});
  }
}

/** A case's input as a candidate gets it: with LF line ends, a last one included, and no BOM. */
export function inputOf(testCase: Case, code: KataCode): Promise<Uint8Array> {
  const ahead = READ_AHEAD.get(testCase);
  READ_AHEAD.delete(testCase);
  return ahead ?? readCase(testCase, code);
}

async function readCase({ name, group, source }: Case, code: KataCode): Promise<Uint8Array> {
  if (source.kind === "text") return encode(source.input);
  if (source.kind !== "generated") {
    const isListed = source.kind === "listed";
    const saved = isListed
      ? encode(source.input)
      : withLastLineEnd(normalise(readInput(source.input)));
    // Were text allowed here too, a misspelt name would pass for a string.
    const isNotation = isListed && code.kata.contract !== undefined && !code.kata.signature;
    const typed = await blaming(
      isListed ? source : { file: source.input },
      () => typedIn(saved, code, { isNotation }),
    );
    if (!typed) return saved;
    const input = encode(typed.input);
    TYPED.set(input, typed);
    return input;
  }
  const make = async (): Promise<Uint8Array> =>
    encode(await code.generate({ ...source.recipe, group }));
  return await pinned({ name, ...source, pin: "inputSha256", make }, code);
}

/** What a case's output is compared with. A scored or interactive kata needs nothing of the kind. */
export async function expectedOf(
  { name, source }: Case,
  { input, code }: { input: Uint8Array; code: KataCode },
): Promise<Content | undefined> {
  const { answers } = code.kata.grader;
  const hasAnswer = (source.kind === "files" || source.kind === "listed") &&
    source.expected !== undefined;
  const needsNothing = answers === "unused" || (answers === "optional" && !hasAnswer);
  if (source.kind === "files" && (needsNothing || source.expected === undefined)) {
    // Nobody vouches for this input, and an answer to an invalid one would mean nothing.
    const isOwn = !name.startsWith("official/") && !source.input.startsWith(`${code.kata.folder}/`);
    if (isOwn) await requireValid(source.input, { input, code });
  }
  if (needsNothing) return undefined;
  const make = (): Promise<Uint8Array> => code.answer(input);
  if (source.kind === "generated") {
    return contentOf(await pinned({ name, ...source, pin: "outputSha256", make }, code));
  }
  if (source.expected === undefined) return contentOf(await make());
  if (source.kind === "text") return contentOf(encode(source.expected));
  const [typed, written] = [TYPED.get(input), source.expected];
  if (source.kind === "files") {
    if (!typed) return savedContent(written);
    return contentOf(
      encode(await blaming({ file: written }, () => typed.answer(readText(written)))),
    );
  }
  const place = { file: source.file, line: source.answerLine };
  return contentOf(encode(typed ? await blaming(place, () => typed.answer(written)) : written));
}

/** The reference's answer to what `inputOf` gave, written the way that input was. */
export async function answerToSave(
  input: Uint8Array,
  code: KataCode,
): Promise<Uint8Array | string> {
  const answer = await code.answer(input);
  return await TYPED.get(input)?.typedAnswer(decode(answer)) ?? answer;
}

/** The case, if these bytes are one in a call's notation. */
export async function typedIn(
  bytes: Uint8Array,
  code: KataCode,
  { isNotation = false } = {},
): Promise<Typed.TypedCase | undefined> {
  const { signature, contract } = code.kata;
  // Most inputs are numbers, which a glance tells from notation.
  const looksTyped = isNotation ||
    /^\s*(input\s*:|\w+\s*=)|^\s*["'[]/im.test(decode(bytes.subarray(0, 1000)));
  if (!(signature ?? contract) || !looksTyped) return undefined;
  const { typedCase }: typeof Typed = await import(import.meta.resolve("./typed_texts.ts"));
  return await typedCase(decode(bytes), code, { isNotation });
}

async function blaming<T>(
  { file, line }: { file: string; line?: number },
  read: () => Promise<T>,
): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputMismatch)) throw error;
    const where = line ? `line ${line}: ` : "";
    throw new KataError(file, `${where}${error.message}. Correct it to fit the kata's call.`);
  }
}

/** Refuses a file of the user's that is not an input that the kata allows in its widest group. */
export async function requireValid(
  file: string,
  { input, code }: { input: Uint8Array; code: KataCode },
): Promise<void> {
  const refusal = await code.validate({ input: decode(input), group: "hard" });
  if (!refusal) return;
  throw new KataError(file, `${withLine(refusal)}. Correct it to fit the kata's statement.`);
}

function withLastLineEnd(bytes: Uint8Array): Uint8Array {
  if (bytes.length === 0 || bytes.at(-1) === 10) return bytes;
  const ended = new Uint8Array(bytes.length + 1).fill(10, -1);
  ended.set(bytes);
  return ended;
}

interface Pinned {
  name: string;
  manifest: string;
  recipe: CaseRecipe;
  pin: "inputSha256" | "outputSha256";
  make(): Promise<Uint8Array>;
}

/** The cache holds generated files under their hash, so an entry is right or it is not used. */
async function pinned(
  { name, manifest, recipe, pin, make }: Pinned,
  code: KataCode,
): Promise<Uint8Array> {
  const shelf = shelfOf("fixtures", code.context);
  const hash = recipe[pin];
  if (hash && isCached(join(shelf, hash))) {
    const cached = Deno.readFileSync(join(shelf, hash));
    if (await sha256(cached) === hash) return cached;
  }
  const made = await make();
  const madeHash = await sha256(made);
  if (madeHash !== hash) {
    const maker = pin === "inputSha256" ? "generator" : "reference";
    throw new KataError(
      manifest,
      hash
        ? `the ${maker} no longer gives what "${pin}" of ${name} pins. Undo the change to the ` +
          `${maker}, or pin its new result, ${madeHash}.`
        : `${name} is not pinned. Add "${pin}": "${madeHash}".`,
    );
  }
  writeAtomically(join(shelf, hash), made);
  trimShelf(shelf);
  return made;
}
