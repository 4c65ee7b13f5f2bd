import type { Staging } from "../../build/staging.ts";
import type { Stager } from "../language.ts";
import { SOURCE_KIND } from "./source_kind.ts";
import type * as Calling from "./stage_call.ts";

/** A program is compiled as it is, so only a call loads the module at `glueUrl`. */
export function stagerWith(glueUrl: string): Stager {
  return {
    ...SOURCE_KIND,
    async stage(source, options): Promise<Staging | undefined> {
      const { path, text, callee } = source;
      if (!callee) return undefined;
      const { stageCall }: typeof Calling = await import(import.meta.resolve("./stage_call.ts"));
      const { glue } = await import(glueUrl);
      return await stageCall({ path, text, callee }, { ...options, glue });
    },
  };
}
