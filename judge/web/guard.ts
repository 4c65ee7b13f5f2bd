/**
 * Who may talk to a server that runs code.
 *
 * The printed URL holds a random token. The page keeps it in its origin's storage and sends it with
 * every call to `/api/`. Pages, scripts and pictures cannot carry a header, so a cookie lets those
 * in. Browsers send a cookie to every port of a host, so it holds a second secret that opens no
 * part of `/api/`.
 */
import { timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { HTTPException } from "hono/http-exception";
import { encode } from "../support/text.ts";

export function randomSecret(): string {
  return crypto.getRandomValues(new Uint8Array(16)).toHex();
}

export function guard({ port, token }: { port: number; token: string }): MiddlewareHandler {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${port}`).host);
  const cookieName = `judge-${port}`;
  const pass = randomSecret();
  return async (call, next) => {
    const host = call.req.header("host")?.toLowerCase() ?? "";
    if (!hosts.includes(host)) {
      throw new HTTPException(403, { message: `This server answers only as ${hosts[0]}.` });
    }
    const origin = call.req.header("origin");
    if (origin !== undefined && origin !== `http://${host}`) {
      throw new HTTPException(403, { message: "This server answers only its own page." });
    }
    const isApi = call.req.path.startsWith("/api/");
    const isInvited = isSecret(call.req.query("token"), token);
    const isAdmitted = isInvited || isSecret(call.req.header("authorization"), `Bearer ${token}`) ||
      (!isApi && isSecret(getCookie(call, cookieName), pass));
    if (!isAdmitted) {
      const message = "Open the whole address that `serve` printed. Each start has a new token.";
      throw new HTTPException(401, { message });
    }
    await next();
    if (isInvited && !isApi) {
      setCookie(call, cookieName, pass, { httpOnly: true, sameSite: "Strict", path: "/" });
    }
  };
}

function isSecret(offered: string | undefined, secret: string): boolean {
  const [a, b] = [encode(offered ?? ""), encode(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** For every response but the page: opened on its own, even a kata's SVG runs and loads nothing. */
const INERT = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox";

export const safeHeaders: MiddlewareHandler = async (call, next) => {
  await next();
  const { headers } = call.res;
  if (!headers.has("content-security-policy")) headers.set("content-security-policy", INERT);
  if (!headers.has("cache-control")) headers.set("cache-control", "no-store");
  headers.set("x-content-type-options", "nosniff");
  headers.set("referrer-policy", "same-origin");
  headers.set("cross-origin-resource-policy", "same-origin");
};

/** The nonce is for the style sheet that the editor writes. */
export function pagePolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' blob: data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}
