/**
 * Who starts, measures and ends whom.
 *
 * Only a parent learns a process's true CPU time and peak memory, from `wait4`. But a child begins
 * with its parent's peak, so one forked by the judge would seem as large as the judge. Hence the
 * program is forked by something small, and then adopted:
 *
 * 1. The judge makes itself a subreaper, and starts one *server* per slot, in a session of its own.
 *    The server is `sh`. It may hand the work to an interpreter, which thereby starts up only once.
 * 2. On a line from the judge, the server forks a middle process, which forks the *spare*, prints
 *    its id and exits. The spare is now the judge's child, and the server ends the line.
 * 3. The spare waits at the *gate*, a FIFO, so it cannot finish before it is adopted. The judge lays
 *    out the input and opens the gate, and the spare becomes the program.
 * 4. The judge waits for it, and samples `/proc` meanwhile to stop it at a limit.
 * 5. Whatever the program left running has been orphaned to the judge as well. It is known by its
 *    session or by its ties to the slot, and is killed and reaped before the case counts as over.
 *
 * If the judge itself is killed, the server sees its input end, removes the slot, and kills its
 * group and whatever has the slot in its environment.
 */
import { endGroup, endProcess } from "../child.ts";
import {
  BECOME_PROGRAM,
  type Exit,
  inShell,
  type Launcher,
  type LaunchOptions,
  type Started,
} from "../launcher.ts";
import { LineChannel } from "../line_channel.ts";
import { CpuLedger } from "./cpu_ledger.ts";
import { makeFifo, reap, reapNow } from "./libc.ts";
import { childrenOf, comesFrom, sampleFamily, sampleProcess, statOfProcess } from "./proc.ts";

const SHELL_SERVER = `
while read -r _; do
  ( { read -r _ <"$JUDGE_SLOT/gate" && ${BECOME_PROGRAM}; } & printf %s $! )
  echo
done`;

const AFTER_THE_JUDGE = `
rm -rf "$JUDGE_SLOT"
for found in $(grep -lzxF "JUDGE_SLOT=$JUDGE_SLOT" /proc/[0-9]*/environ 2>/dev/null | cut -d/ -f3); do
  [ "$found" = $$ ] || kill -9 "$found" 2>/dev/null
done
kill -9 0`;

const OPEN_GATE = Uint8Array.of(10);

interface Server {
  channel: LineChannel;
  gate: Deno.FsFile;
}

export class LinuxLauncher implements Launcher {
  readonly #options: LaunchOptions;
  /** Sessions whose leader has no tie to this slot, such as the other slots' servers. */
  readonly #otherSessions = new Set<number>();
  #server: Server | undefined;
  /** Forked ahead, while the judge is busy with the last case's output. */
  #spare: Promise<number | undefined> | undefined;

  constructor(options: LaunchOptions) {
    this.#options = options;
  }

  async start(): Promise<Started> {
    let pid = await (this.#spare ?? this.#fork());
    this.#spare = undefined;
    if (pid === undefined) {
      // The last program may have killed its own group, server and all.
      await this.#stopServer();
      pid = await this.#fork();
    }
    if (pid === undefined) throw new Error(`cannot start the program: ${await this.#stopServer()}`);
    const program = pid;
    const server = this.#server!;
    const ledger = new CpuLedger(program);
    let running = true;
    server.gate.writeSync(OPEN_GATE);
    return {
      exit: reap(program).then((exit) => {
        running = false;
        return this.#tidyUp(exit, server);
      }),
      sample: (thorough) => {
        const sample = thorough ? sampleFamily(this.#adopted(server)) : sampleProcess(program);
        return { ...sample, cpuMs: Math.max(sample.cpuMs!, ledger.update()) };
      },
      kill: () => running && endProcess(program),
    };
  }

  async close(): Promise<void> {
    await this.#spare;
    this.#spare = undefined;
    await this.#stopServer();
  }

  async #fork(): Promise<number | undefined> {
    const { channel } = this.#server ??= this.#startServer();
    channel.send("");
    return Number(await channel.receive()) || undefined;
  }

  #startServer(): Server {
    const { command, forkServer, cwd, env, slot, context } = this.#options;
    const gate = `${slot.folder}/gate`;
    makeFifo(gate);
    this.#otherSessions.clear();
    const script = (forkServer ? '"$@" || exit' : SHELL_SERVER) + AFTER_THE_JUDGE;
    const channel = new LineChannel(inShell(script, forkServer ?? command), {
      context,
      cwd: "/",
      env: { ...env, JUDGE_SLOT: slot.folder, JUDGE_CWD: cwd },
    });
    // Held open both ways, so that neither side blocks on opening it.
    return { channel, gate: Deno.openSync(gate, { read: true, write: true }) };
  }

  /** Returns what the server wrote to standard error. */
  async #stopServer(): Promise<string> {
    const server = this.#server;
    if (!server) return "";
    this.#server = undefined;
    this.#endAdopted(server);
    server.gate.close();
    await Deno.remove(`${this.#options.slot.folder}/gate`).catch(() => {});
    return await server.channel.close();
  }

  async #tidyUp(exit: Exit, server: Server): Promise<Exit> {
    if (this.#adopted(server).length === 0) {
      this.#spare = this.#fork();
      return exit;
    }
    const leftovers = this.#endAdopted(server);
    await this.#stopServer();
    return {
      ...exit,
      cpuMs: leftovers.reduce((sum, { cpuMs }) => sum + cpuMs!, exit.cpuMs!),
      memoryKb: leftovers.reduce((most, { memoryKb }) => Math.max(most, memoryKb!), exit.memoryKb!),
    };
  }

  /** Kills the server's group at a stroke, then what escaped it, a generation at a time. */
  #endAdopted(server: Server): Exit[] {
    endGroup(server.channel.child.pid);
    const ended: Exit[] = [];
    for (let found; (found = this.#adopted(server)).length > 0;) {
      found.forEach((pid) => endProcess(pid));
      ended.push(...found.map(reapNow));
    }
    return ended;
  }

  /** The judge's children that stem from this slot, the server aside. */
  #adopted({ channel: { child } }: Server): number[] {
    return childrenOf(Deno.pid).filter((pid) => {
      if (pid === child.pid) return false;
      const session = statOfProcess(pid)?.session;
      if (session === undefined || this.#otherSessions.has(session)) return false;
      if (session === child.pid || comesFrom(pid, this.#options.slot.folder)) return true;
      if (session === pid) this.#otherSessions.add(session);
      return false;
    });
  }
}
