import { join } from "node:path";
import { missingTool } from "../../build/toolchain.ts";
import { c } from "../c/row.ts";
import type { Stager } from "../language.ts";
import { glueFor } from "./glue.ts";
import { includable } from "./includable.ts";
import { outlineOf } from "./outline.ts";
import { rust } from "./row.ts";

/** These win back the time that the host takes to compile. */
const QUICKER = ["-Ccodegen-units=1", "-Cstrip=debuginfo"];

export const stager: Stager = {
  stage({ path, text, callee }, { language: { copyAs, build } }) {
    if (!callee && !copyAs) return { files: {}, entry: [path] };
    if (!callee) return { files: { [copyAs!]: text }, copy: copyAs, entry: [`./${copyAs}`] };
    const attempt = { outline: outlineOf(text), path };
    const own = (name: string): string => Deno.readTextFileSync(join(import.meta.dirname!, name));
    const files = {
      "./judge_glue.rs": glueFor(callee, attempt),
      "./judge_host.rs": own("host.rs"),
      "./judge_nodes.rs": own("host_nodes.rs"),
      "./attempt.rs": includable(text, attempt),
    };
    const flags = build === rust.build ? QUICKER : [];
    return { files, copy: "./attempt.rs", entry: [...flags, "./judge_glue.rs"] };
  },

  missingPart(stderr, name) {
    const linker = stderr.match(/^error: linker `(.+)` not found\n.*\n *= note: /m)?.[1];
    if (linker) return missingTool(`the linker ${linker}, which is not on PATH`, { ...c, name });
  },
};
