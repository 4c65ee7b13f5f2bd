#!/usr/bin/env node
// The `judge` command that npm installs. It runs under Node, and hands over to Deno.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** The Deno that npm installed as a peer, or else the one on PATH. */
function findDeno() {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve("deno/package.json"));
    const binary = join(folder, "deno");
    // With --ignore-scripts there is no binary here yet, but only a script that finds it.
    return existsSync(binary) ? [binary] : [process.execPath, join(folder, "bin.cjs")];
  } catch {
    return ["deno"];
  }
}

const [deno, ...prefix] = findDeno();
const flags = ["--allow-all", "--quiet", "--frozen", "--config", join(root, "deno.json")];
const words = [...prefix, "run", ...flags, join(root, "judge/main.ts"), ...process.argv.slice(2)];
const child = spawn(deno, words, { stdio: "inherit" });

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", ({ message }) => {
  console.error(`error: Deno does not start (${message}). Install it: npm install -g deno`);
  process.exit(2);
});
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
