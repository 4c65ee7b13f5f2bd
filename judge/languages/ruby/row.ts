import { abilitiesIn, type Language } from "../language.ts";

export const ruby: Language = {
  id: "ruby",
  name: "Ruby",
  extensions: ["rb"],
  run: ["ruby", "--disable-gems", "-EUTF-8", "{source}"],
  locate: ["-e", "puts RbConfig.ruby"],
  env: { RUBY_THREAD_VM_STACK_SIZE: "{stackKb}000" },
  timeFactor: 3,
  runtimeMb: 16,
  outOfMemory: String.raw`NoMemoryError|\[FATAL\] failed to allocate memory`,
  crash: String.raw`^.+:\d+:in [\x60'].*: .*\(([A-Z][\w:]*)\)$`,
  install: "sudo apt install ruby (macOS: brew install ruby)",
  variables: "RUBY(LIB|OPT)",
  flush: "$stdout.flush",
  abilities: abilitiesIn(import.meta.url, ["stager", "calls", "starter", "advice"]),
};
