/** How a problem package turns its cases' verdicts into points. */
export interface PointsGroup {
  /** Such as `secret/small`. Empty for the whole of a legacy package's data. */
  name: string;
  /** Names of cases, and groups, in the order they are graded. */
  members: (string | PointsGroup)[];
  aggregation: "sum" | "avg" | "min" | "max";
  /** Which members must pass for the group to earn anything. */
  accepts: "all" | "any" | "always";
  /** Whether the members after a failed one are left out. */
  stopsAtFailure: boolean;
  /** Groups whose every case must pass first. */
  requires: string[];
  /** What a case earns if it passes, unless the validator scores it. */
  caseScore: number;
  failedScore: number;
  /** The most that it can earn, where that is not simply what passing every case earns. */
  max: number | undefined;
  /** The best score where lower is better, if there is a bound. */
  min?: number;
  /** Whether the validator's scores count. */
  takesScores: boolean;
}
