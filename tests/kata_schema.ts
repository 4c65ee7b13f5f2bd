/** Derives docs/kata.schema.json. To rewrite it: deno run -A --config tests/deno.json tests/kata_schema.ts */
import { toJsonSchema } from "@valibot/to-json-schema";
import { settingsSchema } from "../judge/kata/settings.ts";

export const SCHEMA_FILE: URL = new URL("../docs/kata.schema.json", import.meta.url);

export function kataSchema(): Record<string, unknown> {
  const description = "A kata's settings. docs/kata-format.md explains them.";
  return { title: "kata.json", description, ...toJsonSchema(settingsSchema) };
}

if (import.meta.main) {
  Deno.writeTextFileSync(SCHEMA_FILE, JSON.stringify(kataSchema(), null, 2));
  const args = ["fmt", "--quiet", "docs/kata.schema.json"];
  new Deno.Command(Deno.execPath(), { args, cwd: new URL("..", import.meta.url) }).outputSync();
}
