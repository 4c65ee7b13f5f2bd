/** A problem package's points, by its groups' rules. */
import type { PointsGroup } from "../kata/points_group.ts";
import type { CaseResult, Points } from "./result.ts";

/** Sums of shares such as 100/3 need not come out exactly. */
const SLACK = 1e-9;

type Outcome = Pick<CaseResult, "verdict" | "credit" | "partial">;

interface Graded {
  passes: boolean;
  points: number;
}

interface State {
  outcomes: Map<string, Outcome>;
  counted: Map<string, number>;
  barred: Map<string, string[]>;
}

/** The points of a run that judged every case that counts, else `undefined`. */
export function pointsOf(root: PointsGroup, results: CaseResult[]): Points | undefined {
  const outcomes = new Map<string, Outcome>(results.map((result) => [result.name, result]));
  const isJudged = (name: string): boolean =>
    !["SKIP", "JE"].includes(outcomes.get(name)?.verdict ?? "SKIP");
  if (!casesOf(root).every(isJudged)) return undefined;
  const perfect = new Map<string, Outcome>(casesOf(root).map((name) => [name, { verdict: "AC" }]));
  const [earned, most] = [new Map<string, number>(), new Map<string, number>()];
  const barred = new Map<string, string[]>();
  grade(root, { outcomes, counted: earned, barred });
  grade(root, { outcomes: perfect, counted: most, barred: new Map() });
  const figures = ({ name, max = most.get(name) ?? 0 }: PointsGroup): Omit<Points, "groups"> => ({
    earned: rounded(earned.get(name) ?? 0),
    max: Number.isFinite(max) ? rounded(max) : null,
  });
  const groups = groupsOf(root).filter(({ name }) => name !== "")
    .map((group) => ({ name: group.name, ...figures(group), needs: barred.get(group.name) }));
  return { ...figures(root), ...root.min !== undefined && { min: root.min }, groups };
}

/**
 * `results`, where a run that passes everything but is scored short of the best fails on the case
 * that lost the most, so that partial points never count as a solve.
 */
export function withShortfall(points: Points, results: CaseResult[]): CaseResult[] {
  if (results.some(({ verdict }) => verdict !== "AC")) return results;
  const isShort = ({ earned, max, min }: Omit<Points, "groups">): boolean =>
    min === undefined ? max !== null && earned < max - SLACK : earned > min + SLACK;
  if (!isShort(points)) return results;
  const within = points.groups.findLast(isShort)?.name ?? "secret";
  const scored = results.filter(({ credit }) => credit);
  const sign = points.min === undefined ? 1 : -1;
  const worth = ({ credit }: CaseResult): number => sign * (credit!.points ?? credit!.share!);
  const inGroup = scored.filter(({ name }) => name.startsWith(`${within}/`));
  const [worst] = (inGroup.length > 0 ? inGroup : scored).sort((a, b) => worth(a) - worth(b));
  const reason = "the answer is valid, but scores too " +
    (points.min === undefined
      ? `low: the run earns ${points.earned} of ${points.max} points`
      : `high: the run scores ${points.earned}, and the best is ${points.min}`);
  return results.map((result) =>
    result === worst ? { ...result, verdict: "WA", partial: true, reason } : result
  );
}

function grade(group: PointsGroup, state: State): Graded {
  // A group that is barred counts as not run, and so as not accepted, whatever its cases did.
  const unmet = group.requires.filter((required) =>
    state.barred.has(required) ||
    state.outcomes.entries().some(([name, { verdict, partial }]) =>
      verdict !== "AC" && !partial && name.startsWith(`${required}/`)
    )
  );
  if (unmet.length > 0) {
    state.barred.set(group.name, unmet);
    return { passes: false, points: 0 };
  }
  const graded: Graded[] = [];
  for (const member of group.members) {
    const isCase = typeof member === "string";
    graded.push(isCase ? gradeCase(state.outcomes.get(member)!, group) : grade(member, state));
    if (!group.stopsAtFailure || graded.at(-1)!.passes) continue;
    const failed = isCase ? member : member.name;
    for (const later of group.members.slice(graded.length)) {
      if (typeof later !== "string") state.barred.set(later.name, [failed]);
    }
    break;
  }
  const passed = graded.filter(({ passes }) => passes).length;
  const passes = group.accepts === "always" || passed === graded.length ||
    (group.accepts === "any" && passed > 0);
  const points = passes ? aggregate(graded.map((each) => each.points), group) : 0;
  state.counted.set(group.name, points);
  return { passes, points };
}

function gradeCase({ verdict, credit, partial }: Outcome, group: PointsGroup): Graded {
  if (verdict !== "AC" && !partial) return { passes: false, points: group.failedScore };
  const { points, share = 1 } = group.takesScores && credit || {};
  const usual = Number.isFinite(group.caseScore) ? share * group.caseScore : 0;
  return { passes: true, points: points ?? usual };
}

function aggregate(scores: number[], { aggregation }: PointsGroup): number {
  if (scores.length === 0) return 0;
  if (aggregation === "min" || aggregation === "max") {
    return scores.reduce((a, b) => Math[aggregation](a, b));
  }
  return scores.reduce((a, b) => a + b) / (aggregation === "avg" ? scores.length : 1);
}

function casesOf({ members }: PointsGroup): string[] {
  return members.flatMap((member) => typeof member === "string" ? [member] : casesOf(member));
}

function groupsOf(group: PointsGroup): PointsGroup[] {
  const inner = group.members.filter((member) => typeof member !== "string");
  return [group, ...inner.flatMap(groupsOf)];
}

function rounded(points: number): number {
  return Number(points.toPrecision(12));
}
