import { inputOf } from "../../engine/case_data.ts";
import { decode } from "../../support/text.ts";
import type { Subject } from "../subject.ts";

export async function checkView({ code, cases }: Subject): Promise<string | void> {
  if (cases.length === 0) return;
  const input = decode(await inputOf(cases[0], code));
  await code.view({ input });
  await code.view({ input, answer: "not an answer\n" });
  return `draws ${cases[0].name}`;
}
