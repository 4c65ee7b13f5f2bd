import { basename } from "node:path";
import { label, svg } from "../library/svg.ts";
import { runTool } from "../process/child.ts";
import { which } from "../process/which.ts";
import type { Context } from "../support/context.ts";

/** The first page of a PDF figure as SVG, or else a picture that says why it is not shown. */
export async function pdfPicture(path: string, context: Context): Promise<string> {
  const title = basename(path);
  const note = (reason: string): string =>
    svg(
      { width: 360, height: 64, title },
      [title, reason].map((text, row) => label(text, { x: 12, y: 26 + 22 * row, "font-size": 14 })),
    );
  if (context.sandbox) return note("A PDF is not opened under --sandbox.");
  const converter = which("pdftocairo", context);
  if (!converter) return note("Install Poppler's pdftocairo to see it here.");
  const command = [converter, "-svg", "-f", "1", "-l", "1", path, "-"];
  const { ok, stdout } = await runTool(command, { context, timeoutMs: 10_000 });
  return ok && stdout.trimEnd().endsWith("</svg>") ? stdout : note("It is damaged, or too large.");
}
