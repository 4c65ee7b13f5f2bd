import { abilitiesIn, type Language } from "../language.ts";

// The debugging information of the standard library takes long to link, and nothing reads it.
const RUSTC = ["rustc", "-O", "--edition=2021", "--crate-name=attempt", "-Cstrip=debuginfo"];

export const rust: Language = {
  id: "rust",
  name: "Rust",
  extensions: ["rs"],
  build: [...RUSTC, "--emit=link,dep-info={deps}", "-o", "{binary}", "{source}"],
  run: ["{binary}"],
  locate: ["--print", "sysroot"],
  env: { RUST_BACKTRACE: "0" },
  timeFactor: 1,
  outOfMemory: "memory allocation of \\d+ bytes failed",
  install: "sudo apt install rustc (macOS: brew install rust)",
  flush: "out.flush()",
  abilities: abilitiesIn(import.meta.url, ["calls", "stager", "starter", "advice"]),
};
