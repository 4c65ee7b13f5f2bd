import { abilitiesIn, type Language } from "../language.ts";

const DENO = ["{deno}", "run", "--quiet", "--no-config", "--no-lock", "--no-prompt"];
const V8_FLAGS =
  "--v8-flags=--stack-size={mainStackKb},--max-old-space-size={memoryMb},--expose-gc";

export const typeScript: Language = {
  id: "typescript",
  name: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  run: [...DENO, V8_FLAGS, "{denoFlags}", "{source}"],
  timeFactor: 1,
  runtimeMb: 64,
  outOfMemory: "JavaScript out of memory|heap out of memory|Array buffer allocation failed",
  crash: String.raw`^error: Uncaught (?:\(in promise\) )?((?:[A-Z]\w*)(?:Error|Exception)(?=:|$))?`,
  abilities: abilitiesIn(import.meta.url, [
    "stager",
    "calls",
    "starter",
    "advice",
    "debugging",
    "tracing",
    "hooks",
    "mutator",
  ]),
};

export const javaScript: Language = {
  ...typeScript,
  id: "javascript",
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs"],
  abilities: { ...typeScript.abilities, calls: import.meta.resolve("./untyped_calls.ts") },
};
