import { c, C_FLAGS } from "../c/row.ts";
import { abilitiesIn, type Language } from "../language.ts";

export const cpp: Language = {
  ...c,
  id: "cpp",
  name: "C++",
  extensions: ["cpp", "cc", "cxx"],
  build: ["g++", "-std=gnu++20", "-idirafter", "{include}", ...C_FLAGS, "-x", "c++", "{source}"],
  outOfMemory: "std::bad_alloc",
  flush: "cout << endl, or fflush(stdout)",
  abilities: abilitiesIn(import.meta.url, ["stager", "calls", "starter", "advice", "checking"]),
};
