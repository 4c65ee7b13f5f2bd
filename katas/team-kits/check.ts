import type { CheckArgs, CheckResult } from "@judge";

export function check(
  { values, answer, result }: CheckArgs<{ kits: number[][]; matches: number[][] }, string>,
): CheckResult {
  const { kits, matches } = values!;
  const choice = result!;
  if (choice === "impossible") return answer === choice || "there is a choice that works";
  if (choice.length !== kits.length || /[^HA]/.test(choice)) {
    return `the result must be ${kits.length} letters, each H or A, or "impossible"`;
  }
  const worn = kits.map(([home, away], team) => choice[team] === "H" ? home : away);
  const clash = matches.find(([a, b]) => worn[a] === worn[b]);
  return !clash || `teams ${clash.join(" and ")} meet, and both wear colour ${worn[clash[0]]}`;
}
