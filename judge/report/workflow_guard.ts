/** GitHub's runner obeys a line that starts with `::`, blanks aside, and `##[` anywhere in one. */
const COMMAND_MARK = /:(?<=(?:^|[\n\r])[\s\u0085]*::)|\[(?<=##\[)/g;

/** Breaks up the workflow commands in one stream's text, however that is cut into pieces. */
export function workflowGuard(): (text: string) => string {
  /** Enough of the unfinished line to tell whether the next piece completes a mark. */
  let tail = "";
  return (text) => {
    const whole = tail + text;
    const guarded = whole.replace(COMMAND_MARK, (mark, at) => at < tail.length ? mark : ` ${mark}`)
      .slice(tail.length);
    const lineStart = Math.max(whole.lastIndexOf("\n"), whole.lastIndexOf("\r")) + 1;
    tail = whole.slice(lineStart).replace(/[\s\u0085]+/g, " ").slice(-3);
    return guarded;
  };
}
