import { abilitiesIn, type Language } from "../language.ts";

export const perl: Language = {
  id: "perl",
  name: "Perl",
  extensions: ["pl"],
  build: ["perl", "-Mfeature=say", "-I", "{folder}", "-c", "{source}"],
  run: ["perl", "-Mfeature=say", "-I", "{folder}", "{source}"],
  timeFactor: 3,
  runtimeMb: 8,
  outOfMemory: "Out of memory",
  crash: String.raw`^.* at \S.* line \d+.*\.$`,
  install: "sudo apt install perl (macOS: brew install perl)",
  variables: "PERL5(LIB|OPT)",
  settings: "perl",
  flush: "$| = 1, once at the start",
  lookalike: { pattern: "^[^#$]*:-", name: "Prolog" },
  abilities: abilitiesIn(import.meta.url, ["stager", "starter", "advice"]),
};
