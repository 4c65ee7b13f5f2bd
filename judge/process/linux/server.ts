/** A slot's server and its spares: see `launcher.ts`. */
import { ignoringErrors } from "../../support/errors.ts";
import { encode } from "../../support/text.ts";
import { endGroup } from "../child.ts";
import { BECOME_PROGRAM, inShell, type LaunchOptions } from "../launcher.ts";
import { makeFifo, reapNow, spawn } from "../libc.ts";
import { closeDescriptor, openPipe, readLine, writeLine } from "./libc.ts";
import { childrenOf } from "./proc.ts";

/** A request names a gate for each spare that is wanted. The ids are printed in one piece. */
const SHELL_SERVER = `
cd /
while read -r judge_gates; do
  ( for judge_gate in $judge_gates; do
      { read -r judge_numbers <"$JUDGE_SLOT/$judge_gate" && set -- "$@" $judge_numbers &&
        ${BECOME_PROGRAM}; exit; } &
      judge_spares="$judge_spares $!"
    done
    printf %s "$judge_spares" )
  echo
done`;

const AFTER_THE_JUDGE = `
rm -rf "$JUDGE_SLOT"
for found in $(grep -lzxF "JUDGE_SLOT=$JUDGE_SLOT" /proc/[0-9]*/environ 2>/dev/null | cut -d/ -f3); do
  [ "$found" = $$ ] || kill -9 "$found" 2>/dev/null
done
kill -9 0`;

const LOG = "server/log";
const GATES = Array.from({ length: 12 }, (_, index) => index ? `server/${index}` : "gate");

/** The servers, spares and running programs of all slots, which need no looking into. */
export const KNOWN_CHILDREN: Set<number> = new Set();

export class Server {
  readonly pid: number;
  readonly #options: LaunchOptions;
  readonly #requests: number;
  readonly #replies: number;
  /** Held open both ways, so that neither side blocks on opening one. */
  readonly #gates: Deno.FsFile[] = [];
  #spares: { pid: number; gate: Deno.FsFile }[] = [];
  #released = 0;

  constructor(options: LaunchOptions) {
    const { command, forkServer, cwd, env, slot, context } = this.#options = options;
    const script = (forkServer ? 'cd /; "$@" || exit' : SHELL_SERVER) + AFTER_THE_JUDGE;
    const [[stdin, requests], [replies, stdout]] = [openPipe(), openPipe()];
    [this.#requests, this.#replies] = [requests, replies];
    Deno.mkdirSync(this.#path("server"), { recursive: true });
    Deno.writeFileSync(this.#path(LOG), new Uint8Array());
    this.pid = spawn(inShell(script, forkServer ?? command), {
      env: { ...context.env, ...env, JUDGE_SLOT: slot.folder, JUDGE_CWD: cwd },
      streams: [stdin, stdout, this.#path(LOG)],
    });
    [stdin, stdout].forEach(closeDescriptor);
    KNOWN_CHILDREN.add(this.pid);
  }

  get hasSpare(): boolean {
    return this.#spares.length > 0;
  }

  /** Has spares forked: the more, the longer the run has been. Only for between two programs. */
  async restock(): Promise<void> {
    const { forkServer, context } = this.#options;
    // A program in the sandbox must find no gate by which to start a copy of itself.
    const most = forkServer || context.sandbox ? 1 : GATES.length;
    const length = Math.max(1, Math.min(most, this.#released >> 1));
    const names = GATES.slice(0, length);
    for (const name of names.slice(this.#gates.length)) {
      makeFifo(this.#path(name));
      this.#gates.push(Deno.openSync(this.#path(name), { read: true, write: true }));
    }
    writeLine(this.#requests, forkServer ? "" : names.join(" "));
    const pids = (await readLine(this.#replies))?.match(/\d+/g)?.map(Number) ?? [];
    this.#spares = pids.map((pid, index) => ({ pid, gate: this.#gates[index] }));
    for (const pid of pids) KNOWN_CHILDREN.add(pid);
  }

  /** Lets the next spare become the program, and returns its id. */
  release(numbers: number[]): number {
    const { pid, gate } = this.#spares.shift()!;
    this.#released++;
    gate.writeSync(encode(`${numbers.join(" ")}\n`));
    return pid;
  }

  /** Kills its whole group at a stroke, and returns what it wrote to standard error. */
  stop(): string {
    // An interpreter that serves is the shell's child, and so the judge's once the shell is gone.
    const interpreters = this.#options.forkServer ? childrenOf(this.pid) : [];
    endGroup(this.pid);
    for (
      const pid of [
        this.pid,
        ...interpreters,
        ...this.#spares.splice(0).map(({ pid }) => pid),
      ]
    ) {
      reapNow(pid);
      KNOWN_CHILDREN.delete(pid);
    }
    [this.#requests, this.#replies].forEach(closeDescriptor);
    this.#gates.forEach((gate, index) => {
      gate.close();
      ignoringErrors(() => Deno.removeSync(this.#path(GATES[index])));
    });
    return ignoringErrors(() => Deno.readTextFileSync(this.#path(LOG))) ?? "";
  }

  #path(name: string): string {
    return `${this.#options.slot.folder}/${name}`;
  }
}
