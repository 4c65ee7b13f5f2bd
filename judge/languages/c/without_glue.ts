/** The glue stands, to the compiler, on the line of the attempt's function, in a file with this suffix. */
export const GLUE_SUFFIX = " <glue>";

const ERROR = /: (fatal )?error: /;

/** A compiler's message without what it says of the glue, which mostly echoes an earlier error. */
export function withoutGlue(message: string): string {
  const lines = message.replace(/judge_no_return\("\w+"\);/g, "")
    .replaceAll("judge_attempt_main", "main").split("\n");
  const glue = lines.findIndex((line) => line.includes(GLUE_SUFFIX));
  const error = lines.findIndex((line) => ERROR.test(line));
  if (glue < 0 || error < 0) return lines.join("\n").replaceAll(GLUE_SUFFIX, "");
  if (lines[error].includes(GLUE_SUFFIX) || lines[error].includes("judge_values.hpp:")) {
    const [, path, line] = message.match(new RegExp(`^(.*)${GLUE_SUFFIX}:(\\d+)`, "m")) ?? [];
    const cause = lines[error].split(ERROR).at(-1);
    return `${path}:${line}: the judge cannot make this call: ${cause}`;
  }
  // A template's error comes after the call that led to it.
  const kept = glue < error
    ? lines.filter((line) => !line.includes(GLUE_SUFFIX))
    : lines.slice(0, glue);
  return kept.join("\n");
}
