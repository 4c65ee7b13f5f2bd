import { join } from "node:path";
import type { Aid } from "../../build/aid.ts";
import type { BuildStep, Shortcut } from "../../build/shortcut.ts";
import { readText } from "../../support/files.ts";
import { cSharp } from "./row.ts";
import { findSdk } from "./sdk.ts";

const HEAP_BYTES = 2 ** 29;

export async function shortcutFor(step: BuildStep): Promise<Shortcut | undefined> {
  const { toolchain, tool, context } = step;
  if (String(toolchain.build.slice(1)) !== String(cSharp.build!.slice(1))) return undefined;
  const sdk = await findSdk({ language: toolchain, context });
  const files = {
    ...sdk.files,
    "warm.cs": readText(join(import.meta.dirname!, "aid/WarmCompiler.cs")),
    "warm.runtimeconfig.json": sdk.runtimeConfig({ "System.GC.HeapHardLimit": HEAP_BYTES }),
  };
  const make: Aid["make"] = async (folder, run) => {
    for (const [name, text] of Object.entries(files)) {
      Deno.writeTextFileSync(join(folder, name), text);
    }
    await run([sdk.dotnet, ...sdk.compiler, "-out:warm.dll", "warm.cs"]);
    return [join(folder, "warm.dll")];
  };
  const words = step.command();
  return {
    aid: { name: "a compiler server for C#", key: [tool, sdk.compiler, files], make },
    warm: (aid) => ({
      // Diagnostics would leave sockets in the temporary folder.
      server: ["env", "DOTNET_EnableDiagnostics=0", sdk.dotnet, join(aid, "warm.dll"), sdk.csc],
      tools: [sdk.dotnet],
      args: words.slice(words.indexOf(sdk.csc) + 1),
    }),
  };
}
