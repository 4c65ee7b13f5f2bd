/** The one HTML page behind every view, and its scripts and styles. */
import { Hono } from "hono";
import { html } from "hono/html";
import type { Client } from "../bundle.ts";
import { notFound } from "../call.ts";
import { pagePolicy, randomSecret } from "../guard.ts";

const VIEWS = [
  "/",
  "/roadmap/:topic?",
  "/practice",
  "/practice/debrief",
  "/progress",
  "/katas/:kata",
  "/katas/:kata/:view{hints|runs|input|stress|growth|play}",
  "/katas/:kata/runs/:run{[0-9]+}",
];

const ICON = "data:image/svg+xml," + encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">' +
    '<rect width="24" height="24" rx="6" fill="#4f56d9"/><path d="m6.5 12.5 4 4 7-9" fill="none" ' +
    'stroke="#fff" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/></svg>',
);

export function pageRoutes({ version, files }: Client): Hono {
  const routes = new Hono();
  routes.on("GET", VIEWS, (call) => {
    const nonce = randomSecret();
    call.header("content-security-policy", pagePolicy(nonce));
    return call.html(html`
      <!DOCTYPE html>
      <html lang="en">
        <head>
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <title>Katas</title>
          <link rel="icon" href="${ICON}">
          <link rel="stylesheet" href="/client/${version}/style.css">
          <script type="module" nonce="${nonce}" src="/client/${version}/main.js"></script>
        </head>
        <body>
          <noscript>This page needs JavaScript.</noscript>
        </body>
      </html>
    `);
  });
  routes.get(`/client/${version}/:name`, (call) => {
    const name = call.req.param("name");
    const content = files.get(name);
    if (content === undefined) throw notFound("The page has no such file.");
    return call.body(content, 200, {
      "content-type": `text/${name.endsWith(".css") ? "css" : "javascript"}; charset=utf-8`,
      "cache-control": "private, max-age=31536000, immutable",
    });
  });
  return routes;
}

/** What a visitor who is not let in sees. It can load nothing, so it carries its own style. */
export function refusalPage(message: string): ReturnType<typeof html> {
  return html`
    <!DOCTYPE html>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>Katas</title>
    <p style="font: 1.1rem/1.5 system-ui; max-width: 32rem; margin: 30vh auto 0; padding: 1rem">
      ${message}
    </p>
  `;
}
