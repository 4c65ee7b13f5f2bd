/** The client's side of V8's inspector protocol, as far as the tests of `debug` speak it. */
export class Inspector {
  readonly #socket: WebSocket;
  readonly #waiting = new Map<number | string, (message: unknown) => void>();
  #lastId = 0;

  /** Attaches to the address that a waiting process prints on standard error. */
  static async attach(stderr: ReadableStream<Uint8Array>) {
    let text = "";
    for await (const bytes of stderr.values({ preventCancel: true })) {
      text += new TextDecoder().decode(bytes);
      const url = text.match(/(ws:\/\/127\.0\.0\.1:\d+\/\S+)\s/)?.[1];
      if (!url) continue;
      const socket = new WebSocket(url);
      await new Promise((opened, failed) => [socket.onopen, socket.onerror] = [opened, failed]);
      return new Inspector(socket);
    }
    throw new Error(`no inspector was started:\n${text}`);
  }

  private constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.onmessage = ({ data }) => {
      const { id, method, result, params } = JSON.parse(data);
      this.#waiting.get(id ?? method)?.(result ?? params);
    };
  }

  send<T>(method: string, params = {}) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, method, params }));
    return this.next<T>(id);
  }

  /** The next event of this name. It fails if the program ends first, or never answers. */
  next<T>(name: number | string) {
    return new Promise<T>((arrived, failed) => {
      const timer = setTimeout(() => this.close(), 30_000);
      this.#waiting.set(name, (message) => (clearTimeout(timer), arrived(message as T)));
      const ended =
        () => (clearTimeout(timer), failed(new Error(`the session ended before ${name}`)));
      this.#socket.addEventListener("close", ended);
      if (typeof name === "string") this.#waiting.set("Runtime.executionContextDestroyed", ended);
    });
  }

  close() {
    this.#socket.close();
  }
}
