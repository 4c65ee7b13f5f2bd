import { delimiter } from "node:path";
import { JVM } from "../java/row.ts";
import { abilitiesIn, type Language } from "../language.ts";

const KOTLINC = ["kotlinc", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-nowarn"];

export const kotlin: Language = {
  id: "kotlin",
  name: "Kotlin",
  extensions: ["kt"],
  build: [...KOTLINC, "-cp", ".", "-d", ".", "{source}"],
  run: ["java", ...JVM.options, "-cp", `{build}${delimiter}{stdlib}`, "{main}"],
  version: ["-version"],
  ...JVM.runtime,
  install: "sdk install kotlin, with SDKMAN and a JDK (macOS: brew install kotlin)",
  flush: "System.out.flush()",
  abilities: abilitiesIn(import.meta.url, ["stager", "calls", "starter", "advice"]),
};
