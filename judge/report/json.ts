import type { CaseResult, Fault, Report } from "../engine/result.ts";

/** The report as `--json` promises it. Keys may be added, and are never removed. */
export function reportJson(report: Report): Record<string, unknown> {
  const isUnchecked = report.cases.some((result) => result.isUnchecked);
  return {
    version: 1,
    kata: report.kata,
    candidate: report.candidate,
    language: report.language?.id ?? null,
    mode: report.mode,
    reference: report.reference,
    timeLimitMs: report.timeLimitMs,
    memoryLimitMb: report.memoryLimitMb,
    verdict: isUnchecked ? null : report.verdict,
    passed: isUnchecked ? 0 : report.passed,
    total: report.total,
    score: report.score ?? report.points?.earned ?? null,
    points: report.points,
    diagnosis: report.diagnosis,
    buildMessage: report.buildMessage,
    cases: report.cases.map(caseJson),
    notes: report.notes,
    warnings: report.warnings,
  };
}

function caseJson(result: CaseResult): Record<string, unknown> {
  const { name, cpuMs, wallMs, memoryKb, score, line, reason, late, file } = result;
  const verdict = result.isUnchecked ? null : result.verdict;
  const { stderr, printed, transcript } = result.evidence ?? {};
  const logs = { stderr: stderr || undefined, printed: printed || undefined, transcript };
  const fault = result.fault && faultJson(result.fault);
  return {
    name,
    verdict,
    cpuMs,
    wallMs,
    memoryKb,
    score,
    line,
    reason,
    late,
    file,
    fault,
    ...logs,
  };
}

function faultJson({ file, line, cause }: Fault): Record<string, unknown> {
  return { file, line, cause };
}
