import { join, resolve } from "node:path";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { messageOf, UserError } from "../support/errors.ts";
import { isFile, isFolder, MIB, readBytes, writeNew } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { normalise } from "../support/text.ts";
import { type Official, officialFolder } from "./official.ts";

const MAX_INPUT_BYTES = 64 * MIB;
const STALL_SECONDS = 30;
const WRONG_HASH = "its SHA-256 is not the official one, so it was not kept. Try another source.";

type Input = Official["inputs"][number];

export interface Fetched {
  name: string;
  state: "fetched" | "present" | "failed";
  problem?: string;
}

/** Brings each official input that is not there yet into the workspace, if its hash is right. */
export async function fetchOfficial(
  kata: Kata,
  options: { official: Official; from?: string; context: Context },
): Promise<Fetched[]> {
  const { official, from = official.source, context } = options;
  const isUrl = /^https?:\/\//i.test(from);
  const folder = resolve(context.cwd, from);
  if (isUrl ? !URL.canParse(from) : !isFolder(folder)) {
    throw new UserError(`${from} is neither a folder nor an http or https URL. Check --from.`);
  }
  return await Promise.all(official.inputs.map(async (input): Promise<Fetched> => {
    const { name } = input;
    const path = join(officialFolder(kata, context), `${name}.in`);
    const isRight = async (bytes: Uint8Array): Promise<boolean> =>
      await sha256(bytes) === input.sha256;
    try {
      if (isFile(path)) {
        if (await isRight(normalise(readBytes(path)))) return { name, state: "present" };
        throw new UserError(`${path} has been changed. Move it away, and fetch again.`);
      }
      const saved = isUrl ? await download(from, { input, context }) : copy(folder, input);
      const bytes = normalise(saved);
      if (!await isRight(bytes)) throw new UserError(WRONG_HASH);
      writeNew(path, bytes);
      return { name, state: "fetched" };
    } catch (error) {
      context.signal.throwIfAborted();
      return { name, state: "failed", problem: messageOf(error) };
    }
  }));
}

function namesOf({ name, file }: Input): string[] {
  return [...new Set([file, `${name}.in`, `${name}.txt`])];
}

function copy(folder: string, input: Input): Uint8Array {
  const path = namesOf(input).map((name) => join(folder, name)).find(isFile);
  if (path) return readBytes(path, MAX_INPUT_BYTES);
  throw new UserError(`${folder} has no ${input.file}.`);
}

async function download(
  base: string,
  { input, context }: { input: Input; context: Context },
): Promise<Uint8Array> {
  const urls = namesOf(input).map((name) => new URL(name, base.replace(/\/?$/, "/")));
  const stalled = new AbortController();
  const giveUp = (): void => stalled.abort(new Error(`nothing came for ${STALL_SECONDS} s`));
  using timer = setTimeout(giveUp, STALL_SECONDS * 1000);
  const signal = AbortSignal.any([context.signal, stalled.signal]);
  try {
    for (const url of urls) {
      const response = await fetch(url, { signal });
      if (!response.ok) await response.body?.cancel();
      if (response.status === 404) continue;
      if (!response.ok) throw new UserError(`${url} answers with status ${response.status}.`);
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        if ((size += chunk.length) > MAX_INPUT_BYTES) {
          const most = `${MAX_INPUT_BYTES / MIB} MiB`;
          throw new UserError(`${url} is over ${most}, so it is not the input.`);
        }
        chunks.push(chunk);
        timer.refresh();
      }
      return await new Blob(chunks).bytes();
    }
    throw new UserError(`${urls[0]} answers with status 404.`);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = messageOf(error instanceof Error && error.cause || error).split(": ").at(-1);
    throw new UserError(`cannot download from ${urls[0].host}: ${cause}.`);
  }
}
