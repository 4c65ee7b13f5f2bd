import { abilitiesIn, type Language } from "../language.ts";

export const JAVAC = [
  "javac",
  "-J-XX:TieredStopAtLevel=1",
  "-J-XX:+UseSerialGC",
  "-encoding",
  "UTF-8",
];
// A small young generation keeps garbage from counting as memory in use.
const MEMORY = [
  "-XX:+UseSerialGC",
  "-Xms16m",
  "-XX:MaxNewSize=32m",
  "-Xmx{memoryMb}m",
  "-Xss{stackKb}k",
];
const PROPERTIES = ["-Dfile.encoding=UTF-8", "-Duser.language=en", "-DONLINE_JUDGE=true"];

/** What the languages have in common that run on the JVM. */
export const JVM = {
  options: ["-XX:-UsePerfData", ...MEMORY, ...PROPERTIES],
  runtime: {
    timeFactor: 2,
    runtimeMb: 64,
    outOfMemory: "java.lang.OutOfMemoryError",
    crash: String.raw`^Exception in thread "(?:\w+" [\w.]*?([A-Z]\w*(?:Error|Exception))(?=:|$))?`,
  },
};

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: ["java"],
  build: [...JAVAC, "-sourcepath", "{folder}", "-d", ".", "{source}"],
  run: ["java", ...JVM.options, "-cp", "{build}", "{main}"],
  version: ["-version"],
  ...JVM.runtime,
  install: "sudo apt install default-jdk-headless (macOS: brew install openjdk)",
  variables: "CLASSPATH|JDK_JAVAC_OPTIONS",
  settings: "java.*",
  flush: "out.flush()",
  abilities: abilitiesIn(import.meta.url, ["stager", "calls", "starter", "advice"]),
};
