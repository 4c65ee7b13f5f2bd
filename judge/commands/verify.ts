import { resolve } from "node:path";
import { changedKatas } from "../author/changed_katas.ts";
import { shardPicker } from "../author/shard_picker.ts";
import { inParallel } from "../author/subject.ts";
import { verifyKata } from "../author/verify.ts";
import { defineCommand, JSON_FLAG, SANDBOX_FLAG } from "../cli/command.ts";
import { forBatchOf, openBuildSession } from "../cli/open_build_session.ts";
import { defaultJobs } from "../engine/limits.ts";
import { whyNoSandbox } from "../process/load_sandbox.ts";
import { writeSuites } from "../report/junit.ts";
import { print, printJson } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { clearStatusLine } from "../report/prompt.ts";
import { screenOf } from "../report/terminal.ts";
import * as verification from "../report/verification.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { collectionFolders } from "../workspace/collection.ts";
import { findKata } from "../workspace/find_kata.ts";

/** What one kata's processes are taken to need together. */
const KATA_MEMORY_MB = 1024;

export const command = defineCommand({
  usage: "verify [KATA...]",
  about: "Proves katas sound: by default, all of them. Exits with 1 if it finds a problem.",
  flags: {
    fix: { help: "write missing answers and hashes, and cases that catch mutants" },
    mutants: { help: "check that the fixtures catch small changes to the reference" },
    hard: { help: "let mutants meet the bonus tier too" },
    changed: { value: "REF", help: "only katas that differ from the merge base with REF" },
    shard: { value: "I/N", help: "only the Ith of N equal shares of the katas" },
    jobs: { value: "N", range: [1, 256], short: "j", help: "how many programs run at once" },
    ...SANDBOX_FLAG,
    junit: { value: "FILE", help: "write a JUnit XML report too" },
    ...JSON_FLAG,
  },
  async run({ args, flags, context }) {
    const folders = await chooseKatas(args, { ...flags, context });
    // Otherwise it would be reported as a problem of every kata.
    const noSandbox = context.sandbox && await whyNoSandbox(context);
    if (noSandbox) throw new UserError(`--sandbox does not work here: ${noSandbox}.`);
    const screen = { ...screenOf(context), everyCheck: folders.length === 1 };
    const cores = flags.jobs ?? defaultJobs(KATA_MEMORY_MB);
    const limit = Math.max(1, Math.min(cores, folders.length));
    const jobs = Math.floor(cores / limit);

    await using _builds = openBuildSession({ flags, context }, forBatchOf(folders.length));
    const progress = new Progress("verifying");
    let finished = 0;
    const results = await inParallel(folders, {
      limit,
      async work(folder) {
        const findings = await verifyKata(folder, { ...flags, context, jobs });
        context.signal.throwIfAborted();
        progress.status = `verified ${++finished} of ${folders.length}`;
        clearStatusLine();
        if (!flags.json) print(...verification.kataLines(findings, screen));
        return findings;
      },
    }).finally(() => progress[Symbol.dispose]());

    if (flags.junit) {
      const suites = results.map((each) => verification.verificationSuite(each, context));
      writeSuites(resolve(context.cwd, flags.junit), suites);
    }
    if (flags.json) printJson(verification.verificationJson(results, context));
    else print("", ...verification.closingLines(results, screen));
    verification.tellGithub(results, context);
    return results.some((each) => each.of("problem").length > 0) ? 1 : 0;
  },
});

async function chooseKatas(
  queries: string[],
  { changed, shard = "1/1", context }: { changed?: string; shard?: string; context: Context },
): Promise<string[]> {
  const share = shardPicker(shard);
  const named = queries.length > 0
    ? [...new Set(queries.map((query) => findKata(query, context)))]
    : collectionFolders(context).map(({ path }) => path);
  if (named.length === 0) {
    throw new UserError(`${context.collection} has no katas. Check JUDGE_KATAS, or add one.`);
  }
  if (changed === undefined) return share(named);
  const touched = new Set(await changedKatas(changed, context));
  return share(named.filter((folder) => touched.has(folder)));
}
