import type { Language } from "../language.ts";

export const ruby: Language = {
  id: "ruby",
  name: "Ruby",
  extensions: ["rb"],
  run: ["ruby", "{source}"],
  timeFactor: 2,
};
