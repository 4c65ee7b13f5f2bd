import { abilitiesIn, type Language } from "../language.ts";

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: ["py", "py3"],
  run: ["python3", "-B", "{source}"],
  locate: ["-c", "import sys; print(sys.executable)"],
  env: { PYTHONUTF8: "1", PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "", PYTHONINSPECT: "" },
  timeFactor: 3,
  runtimeMb: 16,
  outOfMemory: "MemoryError",
  crash: String.raw`^Traceback \(most recent|^([A-Z]\w*(?:Error|Exception))(?=:|$)`,
  install: "sudo apt install python3 (macOS: brew install python)",
  settings: "python.*",
  flush: "print(..., flush=True)",
  lookalike: { pattern: "^#!.*python2", name: "Python 2" },
  abilities: abilitiesIn(import.meta.url, [
    "stager",
    "calls",
    "starter",
    "advice",
    "debugging",
    "tracing",
  ]),
};
