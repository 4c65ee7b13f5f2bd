/** One row of the language table. docs/languages.md explains the fields and their placeholders. */
export interface Language {
  id: string;
  name: string;
  /** Lower case, without the dot. Starters get the first. */
  extensions: string[];
  /** Runs once, in an empty folder. */
  build?: string[];
  run: string[];
  /** Arguments that make the compiler or interpreter print its version. */
  version?: string[];
  /** Arguments that make a tool print its real path or its installation, where PATH holds a shim. */
  locate?: string[];
  /** The name the source is copied to for a compiler that is particular about file names. */
  copyAs?: string;
  env?: Record<string, string>;
  timeFactor: number;
  /** The memory that its runtime takes by itself, which a tight limit is raised by. */
  runtimeMb?: number;
  /** What standard error holds when the runtime, not the judge, refuses memory. */
  outOfMemory?: string;
  install?: string;
  /** Code that the language needs beyond its row. */
  adapter?: "deno" | "python" | "java";
}

const DENO = {
  run: [
    ...["{deno}", "run", "--quiet", "--no-config", "--no-lock", "--no-prompt"],
    "--v8-flags=--stack-size={stackKb},--max-old-space-size={memoryMb},--expose-gc",
    "{denoFlags}",
    "{source}",
  ],
  timeFactor: 1,
  runtimeMb: 64,
  outOfMemory: "JavaScript out of memory|heap out of memory|Array buffer allocation failed",
  adapter: "deno" as const,
};

const C_FLAGS = ["-O2", "-DONLINE_JUDGE", "-pipe", "-MD", "-MF", "{deps}", "-o", "{binary}"];
export const C_INSTALL = "sudo apt install build-essential (macOS: xcode-select --install)";

export const LANGUAGES: readonly Language[] = [
  { id: "typescript", name: "TypeScript", extensions: ["ts", "mts", "cts"], ...DENO },
  { id: "javascript", name: "JavaScript", extensions: ["js", "mjs", "cjs"], ...DENO },
  {
    id: "python",
    name: "Python",
    extensions: ["py", "py3"],
    run: ["python3", "-B", "{source}"],
    locate: ["-c", "import sys; print(sys.executable)"],
    env: { PYTHONUTF8: "1", PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "" },
    timeFactor: 3,
    runtimeMb: 16,
    outOfMemory: "MemoryError",
    install: "sudo apt install python3 (macOS: brew install python)",
    adapter: "python",
  },
  {
    id: "c",
    name: "C",
    extensions: ["c"],
    build: ["gcc", "-std=gnu17", ...C_FLAGS, "-x", "c", "{source}", "-lm"],
    run: ["{binary}"],
    timeFactor: 1,
    install: C_INSTALL,
  },
  {
    id: "cpp",
    name: "C++",
    extensions: ["cpp", "cc", "cxx"],
    build: ["g++", "-std=gnu++20", "-idirafter", "{include}", ...C_FLAGS, "-x", "c++", "{source}"],
    run: ["{binary}"],
    timeFactor: 1,
    outOfMemory: "std::bad_alloc",
    install: C_INSTALL,
  },
  {
    id: "rust",
    name: "Rust",
    extensions: ["rs"],
    build: [
      ...["rustc", "-O", "--edition=2021", "--crate-name=attempt", "--emit=link,dep-info={deps}"],
      ...["-o", "{binary}", "{source}"],
    ],
    run: ["{binary}"],
    timeFactor: 1,
    locate: ["--print", "sysroot"],
    outOfMemory: "memory allocation of \\d+ bytes failed",
    install: "sudo apt install rustc (macOS: brew install rust)",
  },
  {
    id: "go",
    name: "Go",
    extensions: ["go"],
    build: ["go", "build", "-buildmode=exe", "-o", "{binary}", "{source}"],
    run: ["{binary}"],
    version: ["version"],
    copyAs: "main.go",
    env: { GOMEMLIMIT: "{heapMb}MiB" },
    timeFactor: 1,
    runtimeMb: 8,
    outOfMemory: "runtime: out of memory",
    install: "sudo apt install golang-go (macOS: brew install go)",
  },
  {
    id: "java",
    name: "Java",
    extensions: ["java"],
    build: [
      ...["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8"],
      ...["-sourcepath", "{folder}", "-d", ".", "{source}"],
    ],
    // A small young generation keeps garbage from counting as memory in use.
    run: [
      ...["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m", "-XX:MaxNewSize=32m"],
      ...["-Xmx{memoryMb}m", "-Xss{stackKb}k", "-Dfile.encoding=UTF-8", "-Duser.language=en"],
      ...["-DONLINE_JUDGE=true", "-cp", "{build}", "{main}"],
    ],
    version: ["-version"],
    timeFactor: 2,
    runtimeMb: 64,
    outOfMemory: "java.lang.OutOfMemoryError",
    install: "sudo apt install default-jdk-headless (macOS: brew install openjdk)",
    adapter: "java",
  },
  {
    id: "perl",
    name: "Perl",
    extensions: ["pl"],
    build: ["perl", "-Mfeature=say", "-I", "{folder}", "-c", "{source}"],
    run: ["perl", "-Mfeature=say", "-I", "{folder}", "{source}"],
    timeFactor: 3,
    runtimeMb: 8,
    outOfMemory: "Out of memory",
    install: "sudo apt install perl (macOS: brew install perl)",
  },
];
