/** A customary name such as `twoSum` or `LRUCache`, as each language spells it. */
export { isSameName } from "../../signature/spelling.ts";

export function snakeCased(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}

export function pascalCased(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}
