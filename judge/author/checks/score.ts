import type { Report } from "../../engine/result.ts";
import type { Subject } from "../subject.ts";

/** `submissions.yaml` can give a share such as 100/3 only to so many places. */
const SLACK = 1e-6;

/** Holds a package's submission, whose verdict is as declared, to the score that it declares. */
export function checkScore(
  { points, cases }: Report,
  { file, subject }: { file: string; subject: Subject },
): void {
  const { kata, findings } = subject;
  const declared = kata.submissions?.find((each) => each.file === file);
  if (!declared || !points) return;
  if (declared.score) {
    const [least, most] = declared.score;
    if (points.earned >= least - SLACK && points.earned <= most + SLACK) return;
    const range = least === most ? least : `${least} to ${most}`;
    const message = `it declares a score of ${range}, but gets ${points.earned}. Correct the ` +
      "solution, or submissions.yaml.";
    findings.add("problem", file, message);
  } else if (!declared.isPartial && cases.some(({ partial }) => partial)) {
    const best = points.min ?? points.max;
    const message = `it is accepted, but scores ${points.earned}, and the best is ${best}.`;
    findings.add("advice", file, message);
  }
}
