/** Calls to the server, with the token that came in the page's address. */

/** Moves the token from the address bar, where it would be copied and shared, into storage. */
export function keepToken(): void {
  const url = new URL(location.href);
  const token = url.searchParams.get("token");
  if (token === null) return;
  localStorage.setItem("judge:token", token);
  url.searchParams.delete("token");
  history.replaceState(null, "", url);
}

interface CallOptions {
  method?: "POST" | "PUT";
  /** Text is sent as it is, and anything else as JSON. */
  body?: string | object;
  signal?: AbortSignal;
}

export const NO_SERVER =
  "The server does not answer. Start `serve` again and open its new address.";

export function kataPath(name: string, rest = ""): string {
  return `/katas/${encodeURIComponent(name)}${rest}`;
}

async function send(path: string, { method, body, signal }: CallOptions): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    // Read each time: after a restart, the tab with the new address renews the older tabs too.
    headers: { authorization: `Bearer ${localStorage.getItem("judge:token")}` },
    body: typeof body === "object" ? JSON.stringify(body) : body,
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Error(NO_SERVER);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => undefined);
  throw new Error(refusal?.error?.message ?? `The server answered ${response.status}.`);
}

export async function ask<T>(path: string, options: CallOptions = {}): Promise<T> {
  return await (await send(path, options)).json();
}

/** A job's events as they happen. Aborting the signal cancels the job. */
export async function* follow<Event>(path: string, options: CallOptions): AsyncGenerator<Event> {
  const reader = (await send(path, options)).body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = "";;) {
    const { value } = await reader.read().catch(() => Promise.reject(new Error(NO_SERVER)));
    if (value === undefined) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const event of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if (event.type === "error") throw new Error(event.message);
      yield event;
    }
  }
}
