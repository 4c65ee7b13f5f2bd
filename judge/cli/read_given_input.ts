import { basename, dirname, extname, resolve } from "node:path";
import { isExecutable } from "../process/which.ts";
import { remark } from "../report/output.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import {
  entriesOf,
  entryNamed,
  MAX_FILE_BYTES,
  MIB,
  readBytes,
  readText,
  statOf,
} from "../support/files.ts";
import { decode, normalise } from "../support/text.ts";

export interface GivenInput {
  /** What to call it. */
  name: string;
  input: string;
  /** The `.out` or `.ans` beside an `.in`. */
  expected?: string;
}

/** What `--input` names: a file, a pipe, or `-` for standard input. */
export async function readGivenInput(typed: string, context: Context): Promise<GivenInput> {
  if (typed === "-") {
    if (Deno.stdin.isTerminal()) remark("Type the input, and then Ctrl-D on a line of its own.");
    const name = "standard input";
    return { name, input: asText(await readAll(Deno.stdin.readable, { name, context })) };
  }
  const path = resolve(context.cwd, typed);
  const name = shownPath(path, context);
  const info = statOf(path);
  const bytes = info?.isFifo || info?.isCharDevice
    ? await readAll((await Deno.open(path)).readable, { name, context })
    : readBytes(path);
  const answer = extname(path).toLowerCase() === ".in" ? answerBeside(path) : undefined;
  return { name, input: asText(bytes), expected: answer && readText(answer) };
}

function answerBeside(input: string): string | undefined {
  const [entries, stem] = [entriesOf(dirname(input)), basename(input).slice(0, -3).toLowerCase()];
  // Beside a.in, a.out may well be a compiler's.
  return [".out", ".ans"].map((extension) => entryNamed(entries, stem + extension))
    .find((path) => path && !(isExecutable(path) && readBytes(path).includes(0)));
}

function asText(bytes: Uint8Array): string {
  const text = decode(normalise(bytes));
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

async function readAll(
  stream: ReadableStream<Uint8Array>,
  { name, context: { signal } }: { name: string; context: Context },
): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const write = (chunk: Uint8Array): void => {
    if ((size += chunk.length) > MAX_FILE_BYTES) {
      throw new UserError(`${name} is over ${MAX_FILE_BYTES / MIB} MiB. Use a smaller input.`);
    }
    chunks.push(chunk.slice());
  };
  await stream.pipeTo(new WritableStream({ write }), { signal, preventCancel: true });
  return await new Blob(chunks).bytes();
}
