import * as v from "valibot";
import { COMPARE_MODES } from "../check/comparison.ts";
import { KataError } from "../support/errors.ts";
import { closedObject, readJson } from "../support/json.ts";
import { didYouMean } from "../support/suggest.ts";
import { DIFFICULTIES } from "./kata.ts";

export const MAX_TIME_LIMIT_MS = 86_400_000;
export const MAX_MEMORY_LIMIT_MB = 1_048_576;
export const DEFAULT_SIZES = { brute: 10, secret: 1000 } as const;

function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const rule = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(min, rule), v.maxValue(max, rule));
}

function oneOf<const T extends string>(choices: readonly T[]): v.GenericSchema<T> {
  return v.picklist(choices, ({ input, received }) => {
    const suggestion = didYouMean(String(input), choices);
    return `must be one of ${choices.join(", ")}, not ${received}.${suggestion}`;
  });
}

function slug(example: string): v.GenericSchema<string> {
  const rule = `must be a name of lower-case letters, digits and hyphens, such as "${example}"`;
  return v.pipe(v.string(rule), v.regex(/^[a-z0-9][a-z0-9-]*$/, rule));
}

function toleranceRule({ input }: { input: number }): string {
  const exponent = Math.log10(input);
  const guess = Number.isInteger(exponent) && exponent > 0 ? `1e-${exponent}` : "1e-6";
  return `is ${input}, which would accept almost any number. It must be below 1: did you mean ${guess}?`;
}

const size = wholeNumber(1, Number.MAX_SAFE_INTEGER);

const texts = v.optional(v.array(v.string(), "must be a list of strings"));

export const fieldsSchema = closedObject({
  input: v.string(),
  arguments: v.optional(v.string()),
  returns: v.string(),
});

export const contractSchema = closedObject({
  function: v.optional(v.string()),
  class: v.optional(v.string()),
  methods: texts,
  roundTrip: texts,
  changes: v.optional(v.string()),
  cycle: v.optional(v.string()),
  copy: v.optional(v.boolean("must be true or false")),
  anyOrder: v.optional(oneOf(["outer", "both"])),
  bounds: texts,
  hard: texts,
});

/** The one definition of `kata.json`. */
export const settingsSchema = closedObject({
  $schema: v.optional(v.string()),
  version: v.optional(
    v.picklist([1, 2, 3], "must be 1, 2 or 3. A later version needs a newer judge."),
  ),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
  tags: v.optional(v.array(v.string(), 'must be a list such as ["hashing"]')),
  topic: v.optional(slug("two-pointers")),
  place: v.optional(v.number("must be a number such as 10")),
  tracks: v.optional(v.array(slug("interview"), 'must be a list such as ["interview"]')),
  aliases: v.optional(v.array(
    v.pipe(v.string('must be in quotes, as "200" is'), v.regex(/\S/, "must not be blank")),
    'must be a list such as ["number-of-islands", "200"]',
  )),
  followUpTo: v.optional(slug("two-sum")),
  timeLimitMs: v.optional(wholeNumber(1, MAX_TIME_LIMIT_MS)),
  memoryLimitMb: v.optional(wholeNumber(1, MAX_MEMORY_LIMIT_MB)),
  compare: v.optional(closedObject({
    mode: v.optional(oneOf(COMPARE_MODES)),
    tolerance: v.optional(v.pipe(
      v.number("must be a number such as 1e-6"),
      v.minValue(0, "must be 0 or more"),
      v.ltValue(1, toleranceRule),
    )),
    ignoreCase: v.optional(v.boolean("must be true or false")),
  })),
  signature: v.optional(
    v.lazy((given) =>
      "input" in Object(given) || "returns" in Object(given) ? fieldsSchema : contractSchema
    ),
  ),
  customary: v.optional(contractSchema),
  sizes: v.optional(
    closedObject({
      brute: v.optional(size),
      secret: v.optional(size),
      hard: v.optional(size),
      customary: v.optional(size),
    }),
  ),
  objective: v.optional(oneOf(["max", "min"])),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

const VERSION_3_KEYS = ["topic", "place", "tracks", "aliases", "followUpTo"];

export function readSettings(path: string | undefined): Settings {
  if (path === undefined) return {};
  const settings = readJson(path, settingsSchema);
  const early = settings.version !== 3 && VERSION_3_KEYS.find((key) => key in settings);
  if (early) throw new KataError(path, `"${early}" is of a later format. Set "version": 3.`);
  return settings;
}

export const sha256Schema = v.pipe(
  v.string(),
  v.regex(/^[0-9a-f]{64}$/, "must be a SHA-256: 64 hexadecimal digits in lower case"),
);

/** The one definition of `fixtures/generated.json`. */
export const recipesSchema = v.record(
  v.pipe(v.string(), v.regex(/^[^/]+\/[^/]+$/, "must be named GROUP/CASE, such as secret/large.")),
  closedObject({
    seed: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    size,
    shape: v.optional(v.string()),
    inputSha256: v.optional(sha256Schema),
    outputSha256: v.optional(sha256Schema),
  }),
);
