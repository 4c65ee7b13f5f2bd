/** A small collection to practise on, and ways to look into the history and at a running judge. */
import { DatabaseSync } from "node:sqlite";
import { ownKata } from "./add_kata.ts";
import { Desk, until } from "./harness.ts";

export const RIGHT = 'my ($x, $y) = split " ", <STDIN>; say $x + $y;\n';
/** Fails `secret/2` only. */
export const WRONG = 'my ($x, $y) = split " ", <STDIN>; say abs($x + $y);\n';
export const HISTORY = "attempts/history.sqlite";

/** A desk with the katas `sum` (easy) and `another` (hard), which both add two numbers. */
export function practiceDesk() {
  const desk = new Desk({ katas: "katas" });
  const kata = (name: string, settings: object) =>
    ownKata({
      "README.md": `# ${name}\n\nAdd them up.\n`,
      "kata.json": JSON.stringify(settings),
      "editorial.md": "## Hint 1\nCount.\n## Hint 2\nCarry.\n## Explanation\nIt is a plus.\n",
      "fixtures/secret/1.in": "3 4\n",
      "fixtures/secret/1.out": "7\n",
      "fixtures/secret/2.in": "-5 1\n",
      "fixtures/secret/2.out": "-4\n",
    }, name);
  desk.write({
    ...kata("sum", { difficulty: "easy", tags: ["maths"] }),
    ...kata("another", { difficulty: "hard", tags: ["maths", "bits"] }),
  });
  return desk;
}

export function query(desk: Desk, sql: string) {
  const database = new DatabaseSync(desk.path(HISTORY), { timeout: 10_000 });
  try {
    return database.prepare(sql).all().map((row) => ({ ...row }));
  } finally {
    database.close();
  }
}

export async function statusOf(desk: Desk, name = "sum") {
  const { katas } = await desk.json(["list"]);
  return katas.find((kata: { name: string }) => kata.name === name).status;
}

/** A judge that goes on running, with all that it has written to either stream. */
export class Session implements AsyncDisposable {
  text = "";
  readonly child;
  readonly #keys;
  readonly #ended;
  #seen = 0;

  constructor(desk: Desk, args: string[]) {
    this.child = desk.start(args, { stdin: "piped" });
    this.#keys = this.child.stdin.getWriter();
    const read = async (stream: Deno.ChildProcess["stdout"]) => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) this.text += text;
    };
    this.#ended = Promise.all([
      this.child.status,
      read(this.child.stdout),
      read(this.child.stderr),
    ]);
  }

  /** Waits for `wanted`, after what was last waited for. */
  async sees(wanted: string) {
    await until(() => this.text.includes(wanted, this.#seen), wanted).catch((error) => {
      throw new Error(`${error.message} in:\n${this.text}`);
    });
    this.#seen = this.text.indexOf(wanted, this.#seen) + wanted.length;
  }

  async press(key: string) {
    await this.#keys.write(new TextEncoder().encode(key));
  }

  async exitCode() {
    return (await this.#ended)[0].code;
  }

  async [Symbol.asyncDispose]() {
    await this.#keys.close().catch(() => {});
    try {
      this.child.kill("SIGINT");
    } catch {
      // It has ended by itself.
    }
    await this.#ended;
  }
}
