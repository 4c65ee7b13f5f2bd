import type { Language } from "../language.ts";

export const kotlin: Language = {
  id: "kotlin",
  name: "Kotlin",
  extensions: ["kt"],
  run: ["kotlin", "{source}"],
  timeFactor: 2,
};
