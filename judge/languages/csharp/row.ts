import type { Language } from "../language.ts";

export const cSharp: Language = {
  id: "csharp",
  name: "C#",
  extensions: ["cs"],
  run: ["csharp", "{source}"],
  timeFactor: 2,
};
