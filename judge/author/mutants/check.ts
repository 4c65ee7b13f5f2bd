/** Tests the fixtures: each small change to the reference that breaks it should fail one of them. */
import { basename, parse } from "node:path";
import { KataCode } from "../../engine/kata_code.ts";
import { defaultJobs } from "../../engine/limits.ts";
import { decidingCase, type Report, timeOf } from "../../engine/result.ts";
import { type Case, hasGenerator } from "../../kata/kata.ts";
import { LANGUAGES } from "../../languages/built_in.ts";
import { abilityOf, type Mutation, type Mutator } from "../../languages/language.ts";
import { languageOf } from "../../languages/language_table.ts";
import { KataError, messageOf, UserError } from "../../support/errors.ts";
import { isWithin, readText } from "../../support/files.ts";
import { counted } from "../../support/text.ts";
import { describeRequest, type Generated } from "../checks/generator.ts";
import {
  inParallel,
  isPackage,
  judgeFile,
  quotedIfShort,
  Scratch,
  type Subject,
} from "../subject.ts";
import { addFixture } from "./add_fixture.ts";
import { ReferenceCopy } from "./reference_copy.ts";
import { type Exposure, Search } from "./search.ts";

/** A mutant this many times slower than the reference is taken to loop. */
const LOOP_FACTOR = 5;
const SHORTEST_LIMIT_MS = 300;

interface Mutant extends Mutation {
  file: string;
}

/** Fixtures that share a time limit. */
interface Round {
  cases: Case[];
  timeLimitMs: number;
}

export interface MutantOptions {
  reference: Report;
  fix?: boolean;
  hard?: boolean;
}

export async function checkMutants(
  subject: Subject,
  options: MutantOptions,
): Promise<string | void> {
  const { kata, findings } = subject;
  const solution = kata.files.solution!;
  const isExact = kata.grader.answers === "needed" && !isPackage(kata);
  const mutator = await abilityOf(options.reference.language, "mutator");
  const able = LANGUAGES.filter(({ abilities }) => abilities?.mutator);
  if (!isExact || !mutator) {
    const names = able.map(({ name }) => name).join(" or ");
    const needed = `a kata with an exact answer, and a reference in ${names}`;
    return findings.add("skipped", solution, `no mutants were made: they need ${needed}.`);
  }
  const { context, program: { sources } } = await subject.code.build(solution, {
    isProgram: true,
    callable: subject.code.callable,
  });
  const mutants = sources.filter((file) => isWithin(file, kata.folder) && languageOf(file, able))
    .flatMap((file) => mutantsOf(file, mutator));
  if (mutants.length === 0) {
    return findings.add("skipped", solution, "it has no operator or number to mutate.");
  }
  // Hundreds of builds that are used once would push the user's own out of the cache.
  using cache = new Scratch();
  await using code = new KataCode(kata, { ...context, cache: cache.folder });
  const limit = subject.jobs ?? defaultJobs(kata.memoryLimitMb);
  const rounds = roundsOf(subject, options);
  // If a copy failed for some other reason, every mutant would look caught.
  using unchanged = new ReferenceCopy(sources);
  if (await fateOf(unchanged.file, { code, rounds }) !== "survived") {
    const message = "an unchanged copy of it fails, so its mutants would prove nothing. Make it " +
      "depend on nothing but its input and the files that it imports.";
    return findings.add("problem", solution, message);
  }
  const fates = await inParallel(mutants, {
    limit,
    async work(mutant) {
      using copy = new ReferenceCopy(sources, mutant);
      return await fateOf(copy.file, { code, rounds });
    },
  });
  const survivors = mutants.filter((_, index) => fates[index] === "survived");
  const caught = fates.filter((fate) => fate === "caught").length;
  if (survivors.length > 0) {
    await pursue(survivors, { ...subject, ...options, code, sources, limit });
  }
  return `${caught} of ${counted(caught + survivors.length, "mutant")} caught by the fixtures`;
}

function mutantsOf(file: string, { mutationsOf }: Mutator): Mutant[] {
  try {
    return mutationsOf(readText(file)).map((mutation) => ({ ...mutation, file }));
  } catch (error) {
    throw new KataError(file, `it cannot be parsed for mutants: ${messageOf(error)}.`);
  }
}

/** The quick fixtures first, with a limit that ends a loop soon, and then the slow ones. */
function roundsOf({ cases, code }: Subject, { reference, hard }: MutantOptions): Round[] {
  const times = new Map(reference.cases.map((result) => [result.name, timeOf(result)]));
  const time = ({ name }: Case): number => times.get(name)!;
  const counting = cases.filter(({ group }) => hard || group !== "hard");
  const shortest = SHORTEST_LIMIT_MS * code.context.timeFactor;
  const isQuick = (each: Case): boolean => LOOP_FACTOR * time(each) <= shortest;
  return [counting.filter(isQuick), counting.filter((each) => !isQuick(each))]
    .filter((some) => some.length > 0)
    .map((some) => {
      const slowest = some.reduce((most, each) => Math.max(most, time(each)), 0);
      const short = Math.ceil(Math.max(shortest, LOOP_FACTOR * slowest));
      return { cases: some, timeLimitMs: Math.min(short, reference.timeLimitMs!) };
    });
}

async function fateOf(
  file: string,
  { code, rounds }: { code: KataCode; rounds: Round[] },
): Promise<"caught" | "survived" | "unbuilt"> {
  for (const round of rounds) {
    const { cases, timeLimitMs } = round;
    const report = await judgeFile({ code, cases, jobs: 1 }, { file, timeLimitMs, failFast: true });
    if (report.verdict === "CE") return "unbuilt";
    const failure = decidingCase(report.cases);
    if (!failure) continue;
    if (failure.verdict === "JE") throw new UserError(failure.reason!);
    // A case that caught one mutant is likely to catch its neighbour.
    const catcher = cases[report.cases.indexOf(failure)];
    round.cases = [catcher, ...round.cases.filter((each) => each !== catcher)];
    return "caught";
  }
  return "survived";
}

/** Searches for an input that each survivor fails, and reports or adds what is found. */
async function pursue(
  survivors: Mutant[],
  subject: Subject & MutantOptions & { sources: string[]; limit: number },
): Promise<void> {
  const { kata, code, findings, sources, limit, reference, fix } = subject;
  if (!hasGenerator(kata)) {
    const message = "no input was sought for the mutants that survived. Add generate.ts.";
    findings.add("skipped", kata.folder, message);
  }
  const group = subject.hard && kata.sizes.hard !== undefined ? "hard" : "secret";
  const search = await Search.open(code, { sources, group, mode: reference.mode });
  const exposures = await inParallel(survivors, {
    limit,
    async work(mutant) {
      using copy = new ReferenceCopy(sources, mutant);
      return await search.expose(copy.file);
    },
  });
  const added: Generated[] = [];
  for (const [index, mutant] of survivors.entries()) {
    const exposure = exposures[index];
    if (!exposure) findings.add("survivor", mutant, mutant.change);
    else if (!fix) findings.add("problem", mutant, describeGap(mutant, exposure));
    else {
      using copy = new ReferenceCopy(sources, mutant);
      if (await search.failureAmong(added, copy.file)) continue;
      added.push(exposure.generated);
      const { input, group } = exposure.generated;
      const name = `${group}/mutant-${parse(mutant.file).name}-line-${mutant.line}`;
      const place = await addFixture(input, { name, code });
      const caught = `${basename(mutant.file)}:${mutant.line}, ${mutant.change}`;
      findings.add("fixed", place, `added to catch ${caught}. Rename it for what it tests.`);
    }
  }
}

function describeGap({ change }: Mutant, { generated, result }: Exposure): string {
  const input = quotedIfShort(generated.input) ?? `from ${describeRequest(generated)}`;
  return `the fixtures let this through: ${change}. It gets ${result.verdict} on the input ` +
    `${input}. Add that case with verify --mutants --fix.`;
}
