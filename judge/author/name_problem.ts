import { RESERVED_NAMES } from "../kata/reserved_names.ts";

const LONGEST_NAME = 64;

/** Why no kata can have this name, if that is so. */
export function nameProblem(name: string): string | undefined {
  if (RESERVED_NAMES.includes(name)) return `"${name}" is a command word`;
  if (name.length > LONGEST_NAME) return `a kata's name has at most ${LONGEST_NAME} characters`;
  if (/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) return undefined;
  return `a kata's name is lower-case letters and digits with hyphens between, such as two-sum`;
}
