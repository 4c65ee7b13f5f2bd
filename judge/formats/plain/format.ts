/** A bare folder of cases. */
import { basename } from "node:path";
import type { Format } from "../format.ts";
import { titleIn } from "../native/format.ts";
import { plainCases, problemFolder } from "./plain_cases.ts";

export const plain: Format = {
  detect: (entries) => plainCases(entries).length > 0 ? "likely" : undefined,
  summarise: (folder, entries) => ({
    name: basename(problemFolder(folder)),
    title: titleIn(entries),
  }),
  loader: import.meta.resolve("./load.ts"),
  unverifiable: "it has cases, but no fixtures/ folder, so it is no kata. Move them there.",
};
