import { dirname } from "node:path";
import { crashIn, type Finding } from "../languages/faults.ts";
import { abilityOf } from "../languages/language.ts";
import type { Plan } from "../languages/plan.ts";
import type { Program } from "../process/program.ts";
import { ignoringErrors } from "../support/errors.ts";
import { isWithin, readText } from "../support/files.ts";
import { shortened } from "../support/text.ts";
import type { Fault } from "./result.ts";

const MOST_CHARACTERS = 200;
const MOST_CALLERS = 3;

/** Where in the user's files a run went wrong, if its standard error tells. */
export async function faultOf(
  stderr: string,
  { plan, program, hasCrashed }: { plan: Plan; program: Program; hasCrashed: boolean },
): Promise<Fault | undefined> {
  const { language, source, checking } = plan;
  if (!source) return undefined;
  const advice = await abilityOf(language, "advice");
  const pattern = hasCrashed || advice?.deadThread?.test(stderr) ? advice?.crashTrace : undefined;
  const findings = checking?.findings(stderr) ?? (pattern ? crashIn(stderr, pattern) : []);
  // A compiler's own headers may be among the sources.
  const near = program.sources.filter((file) => isWithin(file, dirname(source.path)));
  const files = [source.path, ...near].map((file) => RegExp.escape(file)).join("|");
  const place = new RegExp(`(${files})(?::|:line |", line |, <anonymous>:)([1-9]\\d*)`, "g");
  const faults = findings.flatMap(({ trace, cause, ...rest }: Finding): Fault[] => {
    const frames = Array.from(trace.matchAll(place), ([, file, line]) => ({ file, line: +line }));
    if (frames.length === 0) return [];
    const [{ file, line }] = frames;
    const isMain = file === source.path;
    const lines = new Set(frames.flatMap((frame) => frame.file === source.path ? frame.line : []));
    const callers = [...lines].slice(isMain ? 1 : 0).slice(0, MOST_CALLERS);
    const text = isMain ? source.text : ignoringErrors(() => readText(file)) ?? "";
    const code = shortened(text.split("\n")[line - 1]?.trim() ?? "", MOST_CHARACTERS);
    return [{
      ...rest,
      file,
      isMain,
      line,
      cause: shortened(cause, MOST_CHARACTERS),
      code,
      callers,
    }];
  });
  // An earlier finding on the same line says more exactly what ended the run.
  const chief = faults.find(({ isFatal }) => isFatal) ?? faults[0];
  return faults.find(({ file, line }) => file === chief.file && line === chief.line);
}
