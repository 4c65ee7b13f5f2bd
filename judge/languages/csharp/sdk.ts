/** The SDK's compiler is run directly: MSBuild takes seconds, wants a network and leaves servers. */
import { dirname, join } from "node:path";
import { findTools, missingTool, type Toolchain } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import type { Context } from "../../support/context.ts";
import { entriesOf, isFile, isFolder } from "../../support/files.ts";

const OLDEST = 8;
const COMPILER = "Roslyn/bincore/csc.dll";
const FLAGS = [
  "-nologo",
  "-noconfig",
  "-optimize",
  "-unsafe",
  "-warn:0",
  "-fullpaths",
  "-utf8output",
  "-codepage:65001",
  "-define:ONLINE_JUDGE",
];
const QUICK_START = {
  "System.GC.Concurrent": false,
  "System.Runtime.TieredPGO": false,
  // So ICU need not be installed, and numbers print alike everywhere.
  "System.Globalization.Invariant": true,
  "System.Globalization.PredefinedCulturesOnly": false,
};

export interface Sdk {
  dotnet: string;
  csc: string;
  /** The arguments that make `dotnet` compile, in a folder that has `files`. */
  compiler: string[];
  files: Record<string, string>;
  /** The runtimeconfig.json for what it compiles, with these further settings. */
  runtimeConfig(settings: Record<string, unknown>): string;
}

/** The newest SDK, with the libraries of its own release. */
export async function findSdk(
  { language, context }: { language: Toolchain; context: Context },
): Promise<Sdk> {
  const [{ path: dotnet }] = (await findTools(language, context)).values();
  const root = await rootOf(dotnet, context);
  for (const sdk of newestFirst(join(root, "sdk"))) {
    const major = parseInt(sdk.name);
    const libraries = newestFirst(join(root, "packs/Microsoft.NETCore.App.Ref"))
      .map(({ path }) => join(path, `ref/net${major}.0`)).find(isFolder);
    if (major < OLDEST || !libraries || !isFile(join(sdk.path, COMPILER))) continue;
    const references = entriesOf(libraries).filter(({ name }) => name.endsWith(".dll"));
    const runtimeConfig = (settings: Record<string, unknown>): string =>
      JSON.stringify({
        runtimeOptions: {
          framework: { name: "Microsoft.NETCore.App", version: `${major}.0.0-0` },
          rollForward: "Major",
          configProperties: { ...QUICK_START, ...settings },
        },
      });
    const csc = join(sdk.path, COMPILER);
    const start = ["exec", "--runtimeconfig", "compiler.json", csc];
    return {
      dotnet,
      csc,
      compiler: [...start, ...FLAGS, "@references.rsp"],
      files: {
        "compiler.json": runtimeConfig({}),
        "references.rsp": references.map(({ path }) => `-r:"${path}"`).join("\n"),
      },
      runtimeConfig,
    };
  }
  throw missingTool(`a .NET SDK of version ${OLDEST} or later, and ${root} has none`, language);
}

async function rootOf(dotnet: string, context: Context): Promise<string> {
  const folder = dirname(Deno.realPathSync(dotnet));
  if (isFolder(join(folder, "sdk"))) return folder;
  // A script or a shim has to be asked.
  const { stdout } = await runTool([dotnet, "--list-sdks"], { context });
  const sdks = stdout.match(/\[(.+)\]\s*$/)?.[1];
  return sdks ? dirname(sdks) : folder;
}

function newestFirst(folder: string): { name: string; path: string }[] {
  const padded = (name: string): string =>
    name.replace(/\d+/g, (digits) => digits.padStart(9, "0"));
  return (isFolder(folder) ? entriesOf(folder) : []).filter(({ name }) => /^\d/.test(name))
    .sort((a, b) => padded(a.name) < padded(b.name) ? 1 : -1);
}
