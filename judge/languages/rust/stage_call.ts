import { join } from "node:path";
import { cachedBuild } from "../../build/build_cache.ts";
import type { Staging } from "../../build/staging.ts";
import { findTools, missingTool, type Tool } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import { isDiskFull, UserError } from "../../support/errors.ts";
import type { Source, StageOptions } from "../language.ts";
import { crateRoot } from "./crate_root.ts";
import { glueFor } from "./glue.ts";
import { outlineOf } from "./outline.ts";
import { rust } from "./row.ts";

const HOST_FILES = ["host.rs", "host_nodes.rs"];
const HOST_FLAGS = ["-O", "--edition=2021", "--crate-type=rlib", "--crate-name=judge_host"];
/** This wins back the time that the glue takes to compile. */
const QUICKER = ["-Ccodegen-units=1"];

export async function stageCall(
  { path, text, callee }: Required<Source>,
  { language, context }: StageOptions,
): Promise<Staging> {
  const attempt = { outline: outlineOf(text), path };
  const copy = "./attempt.rs";
  const files = { "./judge_glue.rs": glueFor(callee, attempt), [copy]: crateRoot(text, attempt) };
  // A user's own row may start the compiler through a script.
  const isDirect = /\brustc[^/]*$/.test(language.build?.[0] ?? "");
  const tools = await findTools(isDirect ? language : rust, context);
  const [rustc] = tools.values();
  const flags = [
    "-Awarnings",
    ...language.build === rust.build ? QUICKER : [],
    // So that a panic names the user's file also in a terminal. The flag is cut at its last `=`.
    ...path.includes("=") ? [] : [`--remap-path-prefix=attempt.rs=${path}`],
  ];
  return {
    files,
    copy,
    entry: [...flags, "--extern=judge_host=libjudge_host.rlib", "attempt.rs"],
    prebuilt: [await compiledHost(rustc, { language, context })],
    tools: Object.fromEntries(tools),
  };
}

/** A folder in the cache with the host as a library. */
async function compiledHost(rustc: Tool, { language, context }: StageOptions): Promise<string> {
  const paths = HOST_FILES.map((name) => join(import.meta.dirname!, name));
  const make = async (cwd: string): Promise<string[]> => {
    const { ok, stderr } = await runTool([rustc.path, ...HOST_FLAGS, paths[0]], { context, cwd });
    if (ok) return [];
    if (isDiskFull(stderr)) throw new UserError("The disk is full. Free some space.");
    const [said] = stderr.trim().split("\n");
    throw missingTool(`rustc 1.63 or later, and this one fails (${said})`, language);
  };
  const inputs = { texts: paths.map((path) => Deno.readTextFileSync(path)), HOST_FLAGS, rustc };
  return (await cachedBuild({ inputs, make }, context)).folder;
}
