import { once } from "node:events";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { MIB } from "../support/files.ts";
import { type Client, loadClient } from "./bundle.ts";
import { notFound } from "./call.ts";
import { guard, randomSecret, safeHeaders } from "./guard.ts";
import { ownCaseRoutes } from "./routes/own_cases.ts";
import { pageRoutes, refusalPage } from "./routes/page.ts";
import { pathRoutes } from "./routes/path.ts";
import { playRoutes } from "./routes/play.ts";
import { progressRoutes } from "./routes/progress.ts";
import { readingRoutes } from "./routes/reading.ts";
import { roundRoutes } from "./routes/round.ts";
import { scoreboardRoutes } from "./routes/scoreboard.ts";
import { solvingRoutes } from "./routes/solving.ts";
import { tracingRoutes } from "./routes/tracing.ts";
import { Work } from "./work.ts";

const LOOPBACK = "127.0.0.1";
const BODY_MIB = 4;
/** As much as a solver may print. */
const ANSWER_MIB = 64;

export interface Server {
  /** The address to open, with its token. */
  url: string;
  /** Settles after the context's signal, once no job has a process left. */
  stopped: Promise<void>;
}

export async function startServer(
  context: Context,
  { port, onBuild }: { port: number; onBuild: () => void },
): Promise<Server> {
  // The port is taken first, so that a busy one is reported without waiting for a build.
  const app = Promise.withResolvers<Hono>();
  const { addr } = listen(async (request) => (await app.promise).fetch(request), { port, context });
  const token = randomSecret();
  const work = new Work(context);
  const client = await loadClient(context, onBuild);
  app.resolve(appFor(work, { port: addr.port, token, client }));
  const interrupted = context.signal.aborted ? Promise.resolve() : once(context.signal, "abort");
  return {
    url: `http://${LOOPBACK}:${addr.port}/?token=${token}`,
    stopped: interrupted.then(() => work.finished()),
  };
}

function listen(
  handler: (request: Request) => Response | Promise<Response>,
  { port, context: { invocation } }: { port: number; context: Context },
): Deno.HttpServer<Deno.NetAddr> {
  // This variable would overrule the address below.
  Deno.env.delete("DENO_SERVE_ADDRESS");
  try {
    return Deno.serve({ hostname: LOOPBACK, port, onListen() {} }, handler);
  } catch (error) {
    const problem = error instanceof Deno.errors.AddrInUse
      ? "is in use, perhaps by another `serve`"
      : error instanceof Deno.errors.PermissionDenied && "needs privileges";
    if (!problem) throw error;
    throw new UserError(`Port ${port} ${problem}. Take a free one: ${invocation} serve --port 0`);
  }
}

function appFor(
  work: Work,
  { port, token, client }: { port: number; token: string; client: Client },
): Hono {
  const app = new Hono();
  app.use(safeHeaders, guard({ port, token }), (call, next) => {
    const mebibytes = call.req.path.endsWith("/play/answers") ? ANSWER_MIB : BODY_MIB;
    const message = `That is too large: the limit is ${mebibytes} MiB.`;
    const onError = (): Promise<never> => Promise.reject(new HTTPException(413, { message }));
    return bodyLimit({ maxSize: mebibytes * MIB, onError })(call, next);
  });
  const parts = [
    readingRoutes,
    pathRoutes,
    progressRoutes,
    roundRoutes,
    solvingRoutes,
    ownCaseRoutes,
    tracingRoutes,
    playRoutes,
    scoreboardRoutes,
  ];
  for (const routes of parts) app.route("/", routes(work));
  app.route("/", pageRoutes(client));
  app.notFound(() => {
    throw notFound("There is nothing at this address.");
  });
  app.onError((error, call) => {
    const usual = error instanceof UserError ? 422 : 500;
    const status = error instanceof HTTPException ? error.status : usual;
    const message = work.explain(error);
    return call.req.path.startsWith("/api/")
      ? call.json({ error: { message } }, status)
      : call.html(refusalPage(message), status);
  });
  return app;
}
