import { abilitiesIn, type Language } from "../language.ts";

export const cSharp: Language = {
  id: "csharp",
  name: "C#",
  extensions: ["cs"],
  build: ["dotnet", "{compiler}", "-out:attempt.dll", "{source}"],
  run: ["dotnet", "{build}/host.dll", "{build}/attempt.dll", "{role}"],
  env: {
    JUDGE_MEMORY_MB: "{memoryMb}",
    // Each of these shortens the start.
    DOTNET_EnableDiagnostics: "0",
    DOTNET_EnableWriteXorExecute: "0",
  },
  timeFactor: 2,
  runtimeMb: 48,
  outOfMemory: String.raw`System\.OutOfMemoryException|^Out of memory`,
  crash: String.raw`^Unhandled exception\. (?:[\w.+]*[.+])?(\w+)`,
  install: "the .NET SDK 8 or later, from dotnet.microsoft.com (macOS: brew install dotnet)",
  flush: "writer.Flush()",
  abilities: abilitiesIn(import.meta.url, ["stager", "calls", "starter", "advice", "checking"]),
};
