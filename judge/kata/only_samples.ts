import type { Case, Kata } from "./kata.ts";

/** The names under which `oj download` and cf-tool save a statement's examples. */
const DOWNLOADED_SAMPLE = /^(cases|tests?)\/(sample[-_]?|in)\d+$/i;

/** Whether a problem has no cases but its statement's examples, so that passing proves little. */
export function hasOnlySamples(kata: Kata): boolean {
  // A kata with a reference may keep all its cases loose in fixtures/, which counts them as samples.
  const isLoose = ({ source }: Case): boolean =>
    source.kind === "files" && /[/\\]fixtures[/\\][^/\\]+$/i.test(source.input);
  const isSample = (each: Case): boolean =>
    each.group === "sample"
      ? !(kata.files.solution && isLoose(each))
      : !kata.files.solution && DOWNLOADED_SAMPLE.test(each.name);
  return !kata.grader.scorer && kata.cases.every(isSample);
}
