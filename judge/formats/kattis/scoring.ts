/** Turns either version's scoring keys into one `PointsGroup` tree. */
import type { PointsGroup } from "../../kata/points_group.ts";
import { allCases, type DataGroup, nearest } from "./data.ts";
import type { Problem } from "./problem.ts";
import type { Mapping } from "./yaml.ts";

const AGGREGATIONS = ["sum", "avg", "min", "max"] as const;
const GRADER_FLAGS = [
  ...AGGREGATIONS,
  "worst_error",
  "no_errors",
  "first_error",
  "always_accept",
  "ignore_sample",
  "accept_if_any_accepted",
];
const LEGACY_KEYS = ["accept_score", "grader_flags", "on_reject", "range"];

export function readScoring(root: DataGroup, problem: Problem): PointsGroup {
  // Drafts of the current version kept the legacy keys.
  if (problem.isLegacy || usesKeys(root, LEGACY_KEYS)) return legacyGroup(root, problem);
  return currentGroup(root.groups.find(({ name }) => name === "secret")!);
}

function usesKeys({ settings: [own], groups }: DataGroup, keys: string[]): boolean {
  return keys.some((key) => own.has(key)) || groups.some((group) => usesKeys(group, keys));
}

function legacyGroup({ name, settings, cases, groups }: DataGroup, problem: Problem): PointsGroup {
  const score = (key: string): number | undefined => nearest(settings, key).number(key);
  const grader = nearest(settings, "grader_flags");
  const flags = grader.words("grader_flags") ?? [];
  const unknown = flags.find((flag) => !GRADER_FLAGS.includes(flag));
  if (unknown) grader.refuse("grader_flags", `has "${unknown}", which the default grader has not`);
  const ignoresSample = name === "" && flags.includes("ignore_sample");
  const verdictMode = flags.findLast((flag) => /_errors?$|^always_accept$/.test(flag));
  const needed = flags.includes("accept_if_any_accepted") ? "any" : "all";
  const onReject = nearest(settings, "on_reject").oneOf("on_reject", ["break", "continue"]);
  const givesScores = problem.validation.score || !problem.isLegacy;
  const [bottom, top] = rangeOf(nearest(settings, "range"));
  const best = problem.objective === "max" ? top : Infinity;
  return {
    name,
    members: [
      ...cases.map((each) => each.name),
      ...groups.filter((group) => !(ignoresSample && group.name === "sample"))
        .map((group) => legacyGroup(group, problem)),
    ].sort((a, b) => nameOf(a) < nameOf(b) ? -1 : 1),
    aggregation: flags.map((flag) => AGGREGATIONS.find((each) => each === flag))
      .findLast(Boolean) ?? "sum",
    accepts: verdictMode === "always_accept" ? "always" : needed,
    stopsAtFailure: onReject !== "continue",
    requires: [],
    caseScore: score("accept_score") ?? 1,
    failedScore: score("reject_score") ?? 0,
    max: givesScores && (problem.validation.score || best < Infinity) ? best : undefined,
    min: problem.objective === "min" && bottom > -Infinity ? bottom : undefined,
    takesScores: givesScores,
  };
}

function nameOf(member: string | PointsGroup): string {
  return typeof member === "string" ? member : member.name;
}

function rangeOf(settings: Mapping): number[] {
  const [bottom = "-inf", top = "inf"] = settings.words("range") ?? [];
  const range = [bottom, top].map((word) => Number(word.replace(/inf$/i, "Infinity")));
  return range.some(Number.isNaN) ? settings.refuse("range", "must be two numbers") : range;
}

function currentGroup(group: DataGroup): PointsGroup {
  const { name, settings: [own] } = group;
  if (own.has("scoring")) own.refuse("scoring", "is an early draft's key, and is not supported");
  const isSecret = name === "secret";
  const isUnbounded = own.has("max_score") ? own.text("max_score") === "unbounded" : !isSecret;
  const max = isUnbounded ? Infinity : own.number("max_score") ?? 100;
  const aggregation = own.oneOf("score_aggregation", ["pass-fail", "sum", "min"]) ??
    (isSecret ? "sum" : "pass-fail");
  const isPassFail = aggregation === "pass-fail";
  if (isPassFail && isUnbounded) own.refuse("max_score", "must be a number in a pass-fail group");
  const hasGroups = isSecret && !isPassFail && group.groups.some((each) => each.isConfigured);
  const members = hasGroups
    ? [...group.cases.map((each) => each.name), ...group.groups.map(currentGroup)]
    : allCases(group).map((each) => each.name);
  return {
    name,
    members,
    aggregation: aggregation === "sum" ? "sum" : "min",
    accepts: "always",
    stopsAtFailure: false,
    requires: own.words("require_pass") ?? [],
    caseScore: aggregation === "sum" ? max / members.length : max,
    failedScore: 0,
    max,
    takesScores: !isPassFail,
  };
}
