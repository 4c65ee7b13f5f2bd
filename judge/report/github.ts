/** Annotations and the job summary, under GitHub Actions. Anywhere else, nothing happens. */
import { relative } from "node:path";
import { harmless } from "../check/visible.ts";
import type { Context } from "../support/context.ts";
import { shortened } from "../support/text.ts";
import { sendWorkflowCommand } from "./output.ts";

/** GitHub drops a summary over 1 MiB, so a table is cut short well before that. */
const MOST_ROWS = 1000;
const LONGEST_CELL = 300;
/** GitHub drops a step's later errors without a word. */
const MOST_ANNOTATIONS = 10;

interface Annotation {
  /** An absolute path. */
  file: string;
  line?: number;
  title: string;
  message: string;
}

export function annotate(annotations: Annotation[], context: Context): void {
  if (context.env.GITHUB_ACTIONS !== "true") return;
  const root = context.env.GITHUB_WORKSPACE || context.cwd;
  const fits = annotations.length <= MOST_ANNOTATIONS;
  const shown = fits ? annotations : annotations.slice(0, MOST_ANNOTATIONS - 1);
  for (const each of shown) {
    sendWorkflowCommand(errorCommand({ ...each, file: relative(root, each.file) }));
  }
  if (fits) return;
  const rest = annotations.length - shown.length;
  sendWorkflowCommand(`::error::${rest} more problems are listed in the job's summary.`);
}

export function errorCommand({ file, line, title, message }: Annotation): string {
  const data = (text: string): string => harmless(text).replace(/[%\n]/g, encodeURIComponent);
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const place = `file=${property(file)}${line ? `,line=${line}` : ""}`;
  return `::error ${place},title=${property(title)}::${data(message)}`;
}

/** Adds a table to the job's summary. The first row is its head. */
export function summarise(
  { heading, rows }: { heading: string; rows: string[][] },
  context: Context,
): void {
  const path = context.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  const text = `### ${asText(heading)}\n\n${rows.length > 1 ? markdownTable(rows) : ""}\n`;
  Deno.writeTextFileSync(path, text, { append: true });
}

export function markdownTable([head, ...body]: string[][]): string {
  const row = (cells: string[]): string => `| ${cells.map(asText).join(" | ")} |\n`;
  const rest = body.length > MOST_ROWS ? `\nThe log has ${body.length - MOST_ROWS} more.\n` : "";
  return `${row(head)}|${" --- |".repeat(head.length)}\n` +
    body.slice(0, MOST_ROWS).map(row).join("") + rest;
}

function asText(text: string): string {
  const short = shortened(text, LONGEST_CELL);
  return harmless(short).replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&~$@#]|:(?=\/\/)/g, "\\$&");
}
