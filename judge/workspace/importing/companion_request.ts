import { UserError } from "../../support/errors.ts";
import { MIB } from "../../support/files.ts";

const MAX_BODY_BYTES = 32 * MIB;
const EXTENSION_ORIGIN = /^(chrome|moz|safari-web)-extension:\/\//;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

export class RefusedRequest extends UserError {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

/** The body of a request from a browser extension or a local tool. A web page's is refused. */
export async function bodyOf(request: Request): Promise<string> {
  const header = (name: string): string | null => request.headers.get(name);
  // A browser gives every page's POST an Origin, which the page cannot change, only make "null".
  const origin = header("origin");
  if (origin !== null && !EXTENSION_ORIGIN.test(origin)) {
    throw new RefusedRequest(403, `it comes from a web page (${origin.slice(0, 100)})`);
  }
  if (!LOOPBACK_HOST.test(header("host") ?? "")) {
    throw new RefusedRequest(403, "it is not addressed to localhost");
  }
  if (request.method !== "POST") throw new RefusedRequest(405, "a problem is sent by POST");
  if (!/^application\/json\s*(;|$)/i.test(header("content-type") ?? "")) {
    throw new RefusedRequest(415, "its Content-Type must be application/json");
  }
  const tooLarge = new RefusedRequest(413, `it is larger than ${MAX_BODY_BYTES / MIB} MiB`);
  if (Number(header("content-length")) > MAX_BODY_BYTES) throw tooLarge;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    if ((size += chunk.length) > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return await new Blob(chunks).text();
}
