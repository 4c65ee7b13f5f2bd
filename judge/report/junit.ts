/** JUnit XML, as CI services read it. */
import { harmless } from "../check/visible.ts";
import type { CaseResult, Report } from "../engine/result.ts";
import { messageOf, UserError } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";

export interface Suite {
  name: string;
  tests: Test[];
}

export interface Test {
  name: string;
  seconds?: number;
  /** Absent if the test passed. An `error` is not the fault of what was tested. */
  outcome?: { kind: "failure" | "error" | "skipped"; type?: string; message: string; log?: string };
}

/** Writes one suite for each report, with one test for each case. */
export function writeJunit(path: string, reports: Report[]): void {
  writeSuites(path, reports.map(suiteOf));
}

export function writeSuites(path: string, suites: Suite[]): void {
  try {
    writeAtomically(path, junitXml(suites));
  } catch (error) {
    throw new UserError(`${path} cannot be written. Check --junit. (${messageOf(error)})`);
  }
}

function suiteOf({ kata, candidate, buildMessage: log, diagnosis, cases }: Report): Suite {
  const tests = cases.map(testOf);
  // Every case is skipped after a failed build, and a suite of skipped tests would look green.
  if (log !== null) {
    const message = diagnosis ?? "it does not build";
    tests.unshift({ name: "build", outcome: { kind: "failure", type: "CE", message, log } });
  }
  return { name: candidate ? `${kata} (${candidate})` : kata, tests };
}

function testOf({ name, verdict, reason, wallMs, evidence }: CaseResult): Test {
  const test = { name, seconds: (wallMs ?? 0) / 1000 };
  if (verdict === "AC") return test;
  const kind = verdict === "SKIP" ? "skipped" : verdict === "JE" ? "error" : "failure";
  const message = reason ?? "not run";
  return { ...test, outcome: { kind, type: verdict, message, log: evidence?.stderr } };
}

function junitXml(suites: Suite[]): string {
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites${totals(suites.flatMap(({ tests }) => tests))}>`,
    ...suites.flatMap(({ name, tests }) => [
      `  <testsuite${attributes({ name, skipped: count(tests, "skipped") })}${totals(tests)}>`,
      ...tests.map((test) => `    ${testXml(test, name)}`),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

function testXml({ name, seconds = 0, outcome }: Test, suite: string): string {
  const opening = `<testcase${attributes({ name, classname: suite, time: seconds.toFixed(3) })}`;
  if (!outcome) return `${opening}/>`;
  const { kind, type = kind, message, log } = outcome;
  const inner = kind === "skipped"
    ? `<skipped${attributes({ message })}/>`
    : `<${kind}${attributes({ type, message })}>${escaped(log || message)}</${kind}>`;
  return `${opening}>${inner}</testcase>`;
}

function count(tests: Test[], kind: string): number {
  return tests.filter(({ outcome }) => outcome?.kind === kind).length;
}

function totals(tests: Test[]): string {
  return attributes({
    tests: tests.length,
    failures: count(tests, "failure"),
    errors: count(tests, "error"),
    time: tests.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3),
  });
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value)).replaceAll("\n", "&#10;")}"`)
    .join("");
}

/** XML cannot hold control characters, U+FFFE or U+FFFF at all, not even as references. */
function escaped(text: string): string {
  return harmless(text).replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);
}
