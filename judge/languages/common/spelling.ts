/** A customary name such as `twoSum` or `LRUCache`, as each language spells it. */

export function snakeCased(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}

export function pascalCased(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function isSameName(a: string, b: string): boolean {
  const bare = (name: string): string => name.replaceAll("_", "").toLowerCase();
  return bare(a) === bare(b);
}
