import { abilitiesIn, type Language } from "../language.ts";

/** Leaving out what only a debugger reads saves much of the build. A panic still names its lines. */
const STRIPPED = ["-gcflags=-dwarf=false", "-ldflags=-s -w"];

export const go: Language = {
  id: "go",
  name: "Go",
  extensions: ["go"],
  build: ["go", "build", "-buildmode=exe", ...STRIPPED, "-o", "{binary}", "{source}"],
  run: ["{binary}"],
  version: ["version"],
  copyAs: "main.go",
  env: { GOMEMLIMIT: "{heapMb}MiB" },
  timeFactor: 1,
  runtimeMb: 8,
  outOfMemory: "runtime: out of memory",
  crash: "^panic: ",
  install: "sudo apt install golang-go (macOS: brew install go)",
  variables: "GO[A-Z\\d]+|CGO_\\w+",
  flush: "writer.Flush()",
  abilities: abilitiesIn(import.meta.url, ["calls", "stager", "starter", "advice"]),
};
