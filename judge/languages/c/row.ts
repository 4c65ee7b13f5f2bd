import { abilitiesIn, type Language } from "../language.ts";

export const C_FLAGS = ["-O2", "-DONLINE_JUDGE", "-pipe", "-MD", "-MF", "{deps}", "-o", "{binary}"];

export const c: Language = {
  id: "c",
  name: "C",
  extensions: ["c"],
  build: ["gcc", "-std=gnu17", ...C_FLAGS, "-x", "c", "{source}", "-lm"],
  run: ["{binary}"],
  timeFactor: 1,
  install: "sudo apt install build-essential (macOS: xcode-select --install)",
  variables: "CPATH|C(PLUS)?_INCLUDE_PATH|(LIBRARY|COMPILER)_PATH|SDKROOT",
  flush: "fflush(stdout)",
  // In a file where nothing can hide a line, and with no comment or string before it on its own.
  plainlyReads: /^(?![^]*?(\/\*|R"|#\s*if|\\\s))([^]*?\n)?[^"'/\n]*\b(scanf\(|cin ?>>)/,
  linksFolders: true,
  abilities: abilitiesIn(import.meta.url, ["stager", "calls", "starter", "advice", "checking"]),
};
