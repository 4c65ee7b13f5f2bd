import { basename, join } from "node:path";
import type { DeclaredVerdict, Kata } from "../../kata/kata.ts";
import { entriesOf, type Entry, entryNamed } from "../../support/files.ts";
import { naturalOrder } from "../../support/text.ts";
import { entryPointOf, type Finding } from "./programs.ts";
import { Mapping, readYaml } from "./yaml.ts";

/** Kattis counts running out of memory as a crash, and too much output as whatever follows. */
const VERDICTS: Record<string, DeclaredVerdict[]> = {
  AC: ["AC"],
  WA: ["WA", "OLE"],
  TLE: ["TLE", "OLE"],
  RTE: ["RE", "MLE", "OLE"],
};
const NO_VERDICT = "submissions.yaml permits it no verdict. Correct that file.";
const FAILURES = ["WA", "TLE", "RTE"];

/** Every case's verdict must be `permitted`, and some case's must be `required`. */
interface Rule {
  permitted?: string[];
  required?: string[];
}

const RULES: Record<string, Rule> = {
  accepted: { permitted: ["AC"] },
  rejected: { required: FAILURES },
  partially_accepted: { required: FAILURES },
  wrong_answer: { permitted: ["AC", "WA"], required: ["WA"] },
  time_limit_exceeded: { permitted: ["AC", "TLE"], required: ["TLE"] },
  run_time_error: { permitted: ["AC", "RTE"], required: ["RTE"] },
  brute_force: { permitted: ["AC", "TLE", "RTE"], required: ["TLE", "RTE"] },
};
const LEGACY_RULES: Record<string, Rule> = {
  ...RULES,
  time_limit_exceeded: { permitted: ["AC", "WA", "TLE"], required: ["TLE"] },
  run_time_error: { required: ["RTE"] },
};

type Submissions = Required<Pick<Kata, "submissions" | "skippedSubmissions">>;

/** The programs in `submissions/`, each with the verdicts that its first failing case may have. */
export function readSubmissions(
  entries: Entry[],
  { warnings, ...finding }: Finding & { warnings: string[] },
): Submissions {
  const found: Submissions = { submissions: [], skippedSubmissions: [] };
  const root = entryNamed(entries, "submissions");
  const inside = root ? sorted(root) : [];
  const file = entryNamed(inside, "submissions.yaml");
  const overrides = file ? readYaml(file, { judgingKeys: [], warnings }) : new Mapping("");
  const defaults = finding.problem.isLegacy ? LEGACY_RULES : RULES;
  for (const folder of inside.filter(({ isFolder }) => isFolder)) {
    for (const program of sorted(folder.path)) {
      const path = `${folder.name}/${program.name}`;
      const own = overrides.keys().filter((glob) => matches(glob, path));
      const verdicts = verdictsUnder([
        { ...defaults[folder.name], ...ruleIn(overrides, folder.name) },
        ...own.filter((glob) => glob !== folder.name).map((glob) => ruleIn(overrides, glob)),
      ]);
      const settings = own.map((glob) => overrides.mapping(glob));
      const entry = own.length > 0 || Object.hasOwn(defaults, folder.name)
        ? entryPointOf(withEntryPoint(program, settings), finding)
        : { reason: `${folder.name}/ stands for no verdict` };
      if ("reason" in entry) found.skippedSubmissions.push({ file: program.path, ...entry });
      else {
        found.submissions.push({
          file: entry.file,
          name: `submissions/${path}`,
          verdicts,
          sentence: null,
          ...verdicts.length === 0 && { problem: NO_VERDICT },
          score: scoreUnder(settings),
          isPartial: folder.name === "partially_accepted",
          boundsTimeLimit: finding.problem.isLegacy
            ? folder.name === "accepted"
            : boundsTimeLimit(verdicts, settings),
        });
      }
    }
  }
  return found;
}

/** The range that every `score` among `settings` allows. */
function scoreUnder(settings: Mapping[]): [number, number] | undefined {
  const ranges = settings.filter((each) => each.has("score")).map((each) => {
    const ends = each.words("score")!.map(Number);
    const isSound = [1, 2].includes(ends.length) && !ends.some(Number.isNaN);
    return isSound ? ends : each.refuse("score", "must be a number, or a list of two");
  });
  if (ranges.length === 0) return undefined;
  return [
    Math.max(...ranges.map(([least]) => least)),
    Math.min(...ranges.map((ends) => ends.at(-1)!)),
  ];
}

function boundsTimeLimit(verdicts: DeclaredVerdict[], settings: Mapping[]): boolean {
  const uses = settings.map((each) => each.text("use_for_time_limit")?.toLowerCase());
  return uses.includes("lower") || (!verdicts.includes("TLE") && !uses.includes("false"));
}

function sorted(folder: string): Entry[] {
  return entriesOf(folder).sort((a, b) => naturalOrder(a.name, b.name));
}

function withEntryPoint(program: Entry, settings: Mapping[]): Entry {
  const name = settings.map((each) => each.text("entrypoint")).find(Boolean);
  const path = name && join(program.path, basename(name));
  return entriesOf(program.path).find((entry) => entry.path === path) ?? program;
}

function ruleIn(overrides: Mapping, glob: string): Rule {
  const settings = overrides.mapping(glob);
  const given = ["permitted", "required"].filter((key) => settings.has(key));
  return Object.fromEntries(given.map((key) => [key, settings.words(key)]));
}

function verdictsUnder(rules: Rule[]): DeclaredVerdict[] {
  const isAllowed = (verdict: string): boolean =>
    rules.every(({ permitted, required }) =>
      (permitted?.includes(verdict) ?? true) &&
      (verdict !== "AC" || (required?.includes("AC") ?? true))
    );
  return [...new Set(Object.keys(VERDICTS).filter(isAllowed).flatMap((each) => VERDICTS[each]))];
}

/** Whether `glob`, with its `*` and `{a,b}`, names `path` or its folder. */
export function matches(glob: string, path: string): boolean {
  const pattern = glob.replace(/\*+|\{[^{}]*\}|[^*{]+|\{/g, (part) => {
    if (part.startsWith("*")) return "[^/]*";
    if (!/^\{.*\}$/.test(part)) return RegExp.escape(part);
    return `(${part.slice(1, -1).split(",").map((each) => RegExp.escape(each.trim())).join("|")})`;
  });
  return new RegExp(`^${pattern}(/|$)`).test(path);
}
