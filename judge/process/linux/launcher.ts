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
 *    its id and exits. The spare is now the judge's child, and the server ends the line. In a long
 *    run, one middle process forks several spares, each with a gate of its own.
 * 3. The spare waits at the *gate*, a FIFO, so it cannot finish before it is adopted. The judge lays
 *    out the input and opens the gate with a line of further arguments, mostly empty, and the spare
 *    becomes the program.
 * 4. The judge waits for it, and samples `/proc` meanwhile to stop it at a limit.
 * 5. Whatever the program left running has been orphaned to the judge as well. It is known by its
 *    session or by its ties to the slot, and is killed and reaped before the case counts as over.
 *
 * If the judge itself is killed, the server sees its input end, removes the slot, and kills its
 * group and whatever has the slot in its environment.
 */
import { isFile } from "../../support/files.ts";
import { endProcess } from "../child.ts";
import type { Exit } from "../exit.ts";
import type { Launcher, LaunchOptions, Sampler, Started } from "../launcher.ts";
import { reap, reapNow } from "../libc.ts";
import { comesFrom, ownChildren, statOfProcess } from "./proc.ts";
import { familySampler } from "./sampler.ts";
import { KNOWN_CHILDREN, Server } from "./server.ts";

export class LinuxLauncher implements Launcher {
  readonly #options: LaunchOptions;
  /** Sessions whose leader has no tie to this slot, such as a compiler's. */
  readonly #otherSessions = new Set<number>();
  #server: Server | undefined;
  /** Spares are forked ahead, while the judge is busy with the last case's output. */
  #restocked: Promise<void> | undefined;

  constructor(options: LaunchOptions) {
    this.#options = options;
  }

  async start(numbers: number[] = []): Promise<Started> {
    let server = await this.#readyServer();
    let program: number | undefined;
    let sampler: Sampler | undefined;
    let isKilled = false;
    const run = async (): Promise<Exit> => {
      const pid = program = server.release(numbers);
      sampler = familySampler(pid, () => [pid, ...this.#adopted(server)]);
      const exit = await reap(pid);
      KNOWN_CHILDREN.delete(pid);
      program = sampler = undefined;
      return exit;
    };
    const runToEnd = async (): Promise<Exit> => {
      let exit = await run();
      // An earlier program has signalled its own group, and so ended this one while it was a spare.
      if (exit.signal && !isKilled && !isFile(this.#options.slot.path("stderr"))) {
        this.#stopServer();
        server = await this.#readyServer();
        exit = await run();
      }
      return this.#tidyUp(exit, server);
    };
    return {
      exit: runToEnd(),
      sample: (thorough) => sampler?.(thorough) ?? { cpuMs: 0, memoryKb: 0, idle: false },
      kill(): void {
        isKilled = true;
        if (program !== undefined) endProcess(program);
      },
    };
  }

  async close(): Promise<void> {
    await this.#restocked;
    this.#stopServer();
  }

  async #readyServer(): Promise<Server> {
    await this.#restocked;
    if (this.#server?.hasSpare) return this.#server;
    // If there is one, the last program has killed its own group, server and all.
    this.#stopServer();
    this.#otherSessions.clear();
    const server = this.#server = new Server(this.#options);
    await server.restock();
    if (server.hasSpare) return server;
    throw new Error(`cannot start the program: ${this.#stopServer().stderr}`);
  }

  #tidyUp(exit: Exit, server: Server): Exit {
    if (this.#adopted(server).length === 0) {
      if (!server.hasSpare) this.#restocked = server.restock();
      return exit;
    }
    const { leftovers } = this.#stopServer();
    return {
      ...exit,
      cpuMs: leftovers.reduce((sum, { cpuMs }) => sum + cpuMs!, exit.cpuMs!),
      memoryKb: leftovers.reduce((most, { memoryKb }) => Math.max(most, memoryKb!), exit.memoryKb!),
    };
  }

  /** Kills the server's group, then what escaped it, a generation at a time. */
  #stopServer(): { stderr: string; leftovers: Exit[] } {
    const server = this.#server;
    if (!server) return { stderr: "", leftovers: [] };
    this.#server = undefined;
    const stderr = server.stop();
    const leftovers: Exit[] = [];
    for (let found; (found = this.#adopted(server)).length > 0;) {
      found.forEach((pid) => endProcess(pid));
      leftovers.push(...found.map(reapNow));
    }
    return { stderr, leftovers };
  }

  /** The orphans that stem from this slot. */
  #adopted(server: Server): number[] {
    return ownChildren().filter((pid) => {
      if (KNOWN_CHILDREN.has(pid)) return false;
      const session = statOfProcess(pid)?.session;
      if (session === undefined || this.#otherSessions.has(session)) return false;
      if (session === server.pid) return true;
      if (KNOWN_CHILDREN.has(session)) return false;
      if (comesFrom(pid, this.#options.slot.folder)) return true;
      if (session === pid) this.#otherSessions.add(session);
      return false;
    });
  }
}
