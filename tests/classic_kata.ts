import { smallKata } from "./small_kata.ts";

/** The files of a small kata on the path, whose function is `call`. */
export function classic(
  name: string,
  { call = "sign", ...settings }: Record<string, unknown> = {},
) {
  return smallKata(name, {
    "README.md": `# About ${name}\n\nTell whether n is positive.\n`,
    "kata.json": JSON.stringify({
      version: 3,
      topic: "stack",
      tracks: ["interview"],
      signature: { function: `${call}(n: int): int` },
      ...settings,
    }),
    "solution.ts": `export function ${call}(n: number) {\n  return n > 0 ? 1 : 0;\n}\n`,
  });
}
