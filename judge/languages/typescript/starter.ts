import type { Starter } from "../language.ts";

const PLAIN = `import { createInterface } from "node:readline";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const nextLine = async () => String((await lines.next()).value ?? "");

const firstLine = (await nextLine()).split(" ");
// Read on, and print the answer with console.log.`;

export const starter: Starter = { comment: "//", plain: PLAIN };
