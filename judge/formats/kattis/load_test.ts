import assert from "node:assert/strict";
import { Desk } from "../../../tests/harness.ts";
import { pointsOf } from "../../engine/points.ts";
import { readInput } from "../../kata/read_input.ts";
import { barredSentences } from "../../report/points.ts";
import { readContext } from "../../support/context.ts";
import { entriesOf } from "../../support/files.ts";
import { loadFolder } from "../formats.ts";
import { readLimits } from "./limits.ts";
import { readProblem } from "./problem.ts";

const CURRENT = "problem_format_version: 2025-09\n";

/** Files in `folder`, which are empty unless `textOf` fills them. */
function filesIn(folder, names, textOf = (_name) => "") {
  return Object.fromEntries(names.map((name) => [`${folder}/${name}`, textOf(name)]));
}

const cases = (...names) => filesIn("data", names.flatMap((name) => [`${name}.in`, `${name}.ans`]));
const statementOf = (files) => load(files, (kata) => Deno.readTextFileSync(kata.files.statement));

async function load(files, use = (kata) => kata) {
  using desk = new Desk();
  desk.write({ "problem.yaml": "", ...cases("secret/a/1"), ...files });
  const usual = readContext(new AbortController().signal, desk.env);
  const context = { ...usual, cache: desk.path(".cache") };
  return use(await loadFolder(desk.folder, { entries: entriesOf(desk.folder), context }));
}

Deno.test("what is unsupported, absent or in doubt is refused by name", async () => {
  const yaml = (text) => ({ "problem.yaml": text });
  const group = (text) => ({ "data/secret/testdata.yaml": text });
  const refusals = [
    [yaml("validation: custom"), /custom output validator, but its code is missing/],
    [yaml(`${CURRENT}type: interactive`), /interactive validator, but its code is missing/],
    [{ ...yaml("validation: custom"), "output_validators/v.hs": "" }, /v\.hs.*no language/],
    [yaml(`${CURRENT}type: [multi-pass]`), /"multi-pass", which is not supported/],
    [yaml("problem_format_version: 2031-01"), /"problem_format_version" must be one of/],
    [yaml("validator_flags: float_tolerence 1"), /problem.yaml.*Did you mean "float_tolerance"/],
    [yaml("validator_flags: float_tolerance"), /needs a number/],
    [yaml("validaton: custom"), /Did you mean "validation"/],
    [yaml("Validation: custom"), /Did you mean "validation"/],
    [yaml("name: x\nvalidation:custom"), /line 2: "validation" decides verdicts/],
    [yaml("name: x\n  validation: custom"), /"validation" decides verdicts/],
    [yaml("validation: default\nvalidation: custom"), /is there twice/],
    [yaml("limits:\n  time_limit: 2,5"), /"limits.time_limit" must be a number/],
    [yaml("limits: {memory: 1, memory: 2}"), /"memory" is there twice/],
    [yaml("key: value\n".repeat(60_000)), /problem\.yaml: it is over the 64 KiB/],
    [yaml("[\n".repeat(20_000)), /over 100 faults, the first at line 1\./],
    [{ ...yaml("type: scoring"), ...group("range: low 5") }, /"range" must be two numbers/],
    [group("grading: custom"), /custom graders are not supported/],
    [group("args: [fast]"), /"args" is not supported/],
    [{ "include/cpp/main.cpp": "" }, /include: code that is added/],
    [{ "data/secret/a/1.files/map.txt": "" }, /1\.files: files for the submission/],
    [{ "data/secret/2.in": "" }, /2\.in: it has no \.ans/],
    [{ "data/secret/2.ans": "" }, /2\.ans: it has no 2\.in/],
  ];
  for (const [files, cause] of refusals) await assert.rejects(load(files), cause);
});

Deno.test("invalid YAML keeps every key that is sound", async () => {
  const { title, grader, memoryLimitMb, warnings } = await load({
    "problem.yaml": "\ufeffname: Part 2: More\r\nsource: 'open\r\nlimits:\r\n\tmemory: 64\r\n" +
      "output_validator_flags: float_tolerance 1e-6\r\n",
  });
  assert.deepEqual([title, memoryLimitMb], ["Part 2: More", 64]);
  assert.deepEqual(grader.comparison.kattis, { absolute: 1e-6, relative: 1e-6 });
  assert.match(warnings[0], /not valid YAML at line 1, 2, 3/);
});

Deno.test("a title is found however it is written", async () => {
  const forms = [
    '"It\'s"',
    "'It''s' # note",
    "It's # note",
    "{ sv: Det, en: It's }",
    "\n  sv: Det\n  en: It's",
    ">\n  It's",
  ];
  for (const form of forms) {
    assert.equal((await load({ "problem.yaml": `name: ${form}\nlicense: cc0\n` })).title, "It's");
  }
});

Deno.test("a case's own flags win over its group's", async () => {
  const kata = await load({
    "problem.yaml": CURRENT,
    ...cases("secret/a/2"),
    "data/secret/test_group.yaml": "output_validator_args: [case_sensitive]",
    "data/secret/a/2.yaml": "output_validator_args: []",
  });
  assert.deepEqual(kata.cases.map(({ compare }) => compare.ignoreCase), [false, true]);
});

Deno.test("the time limit is the package's, else the statement's, else the default", async () => {
  const statement = { "problem_statement/problem.html": "<p>Time limit: 20 seconds per set.</p>" };
  const limits = [
    [{ ...statement, "problem.yaml": "limits: {time_limit: 0.5}" }, 500],
    [{ ...statement, ".timelimit": "3\n" }, 3000],
    [statement, 20_000],
    [{}, 10_000],
  ];
  for (const [files, limit] of limits) assert.equal((await load(files)).timeLimitMs, limit);
});

Deno.test("a statement becomes Markdown", async () => {
  const html = `<head><script>if (a<b) {}</script></head><h3>Input</h3>
    <p onclick="a > b">Read   $$$\\mathbf{N}$$$ &le; 10<sup>9</sup>.</p><pre>1  2\n &lt;3\n</pre>`;
  const files = { "problem.yaml": "name: T", "problem_statement/problem.html": html };
  const markdown = await statementOf(files);
  const expected = "# T\n\n## Input\n\nRead $\\mathbf{N}$ ≤ 10^9.\n\n```\n1  2\n <3\n```";
  assert.equal(markdown.trim(), expected);
});

Deno.test("an input that is split into parts is joined", async () => {
  const parts = {
    "data/secret/b.in.part00": "1 ",
    "data/secret/b.in.part01": "2",
    "data/secret/b.ans": "",
  };
  const input = await load(parts, ({ cases }) => readInput(cases[0].source.input));
  assert.equal(new TextDecoder().decode(input), "1 2");
});

Deno.test("submissions.yaml adjusts what a submission may get", async () => {
  const names = [
    "accepted/a.py",
    "accepted/b.hs",
    "brute_force/c/main.py",
    "odd/d.py",
    "spare/e.py",
  ];
  const { submissions, skippedSubmissions } = await load({
    "problem.yaml": CURRENT,
    "submissions/submissions.yaml": "'odd/*.{c,py}':\n  permitted: [AC, WA]\n",
    ...filesIn("submissions", names),
  });
  const permitted = submissions.map(({ verdicts }) => verdicts.sort().join(" "));
  assert.deepEqual(permitted, ["AC", "MLE OLE RE TLE", "AC OLE WA"]);
  assert.deepEqual(skippedSubmissions.map(({ file }) => file.split("/").at(-1)), ["b.hs", "e.py"]);
});

Deno.test("a validator's limits are the package's, else 60 s and 2,048 MB", async () => {
  const limitsUnder = (text) => {
    using desk = new Desk();
    desk.write({ "problem.yaml": `problem_format_version: draft\n${text}` });
    const problem = readProblem(entriesOf(desk.folder), []);
    const { validation } = readLimits(problem, { folder: desk.folder, statement: "" });
    return [validation.timeMs, validation.memoryMb];
  };
  assert.deepEqual(await limitsUnder(""), [60_000, 2048]);
  const own = "limits: {validation_time: 3, validation_memory: 64}";
  assert.deepEqual(await limitsUnder(own), [3000, 64]);
});

Deno.test("each version has its own rule for deriving a time limit", async () => {
  const names = ["accepted/a", "accepted/b", "time_limit_exceeded/c", "wrong_answer/d"];
  const ruleUnder = async (text) => {
    const { timing, submissions } = await load({
      "problem.yaml": text,
      "submissions/submissions.yaml": "accepted/b.py: {use_for_time_limit: false}",
      ...filesIn("submissions", names.map((name) => `${name}.py`)),
    });
    const timed = submissions.filter((each) => each.boundsTimeLimit).map(({ file }) => file.at(-4));
    return [timing.multiplier, timing.resolutionMs, timed.join("")];
  };
  assert.deepEqual(await ruleUnder(""), [5, 1000, "ab"]);
  assert.deepEqual(await ruleUnder("limits: {time_multiplier: 3}"), [3, 1000, "ab"]);
  assert.deepEqual(await ruleUnder(CURRENT), [2, 1000, "ad"]);
  const own = "limits: {time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 4}}";
  assert.deepEqual(await ruleUnder(CURRENT + own), [4, 500, "ad"]);
});

Deno.test("samples are shown as and where the package asks, and attachments are named", async () => {
  const samples = ["1.in", "1.ans", "1.in.statement", "1.ans.statement", "2.in", "2.ans", "2.out"]
    .concat("3.in", "3.ans", "3.interaction");
  const markdown = await statementOf({
    "problem.yaml": `${CURRENT}name: T`,
    "statement/problem.en.md": "before {{nextsample}} between {{remainingsamples}} after",
    ...filesIn("data/sample", samples, (name) => `<${name}>`),
    "attachments/tool.py": "",
  });
  assert.equal(
    markdown.match(/<.*>|before|between|after|attachments\/.*/g).join(" "),
    "before <1.in.statement> <1.ans.statement> between <2.in> <2.out> <3.interaction> after " +
      "attachments/tool.py",
  );
});

function pointsWith(kata, failing) {
  const verdictOf = (name) => failing.includes(name) ? "WA" : "AC";
  return pointsOf(kata.points, kata.cases.map(({ name }) => ({ name, verdict: verdictOf(name) })));
}

const earned = (kata, failing) => pointsWith(kata, failing).earned;
const reasons = (kata, failing) => barredSentences(pointsWith(kata, failing));

Deno.test("legacy points stop at the first failing group, unless told to continue", async () => {
  const scoring = (onReject) =>
    load({
      "problem.yaml": "type: scoring",
      ...cases("sample/1", "secret/b/1", "secret/c/1"),
      "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
      "data/secret/testdata.yaml": `on_reject: ${onReject}\ngrader_flags: accept_if_any_accepted`,
      "data/secret/b/testdata.yaml": "accept_score: 10",
      "data/secret/c/testdata.yaml": "accept_score: 100",
    });
  assert.equal(earned(await scoring("break"), ["sample/1"]), 111);
  assert.equal(earned(await scoring("break"), ["secret/b/1"]), 1);
  assert.equal(earned(await scoring("continue"), ["secret/b/1"]), 101);
  const reason = "secret/b and secret/c earn nothing until secret/a passes.";
  assert.deepEqual(reasons(await scoring("break"), ["secret/a/1"]), [reason]);
});

Deno.test("current points are summed, pass-fail, or barred by another group", async () => {
  const kata = await load({
    "problem.yaml": `${CURRENT}type: scoring`,
    ...cases("secret/a/2", "secret/b/1", "secret/b/deep/2", "secret/c/1"),
    "data/secret/a/test_group.yaml": "max_score: 20",
    "data/secret/b/test_group.yaml": "max_score: 30\nscore_aggregation: sum",
    "data/secret/c/test_group.yaml": "max_score: 50\nrequire_pass: secret/a",
  });
  assert.equal(earned(kata, []), 100);
  assert.equal(earned(kata, ["secret/b/deep/2"]), 85);
  assert.equal(earned(kata, ["secret/a/2"]), 30);
  const reason = "secret/c earns nothing until secret/a passes.";
  assert.deepEqual(reasons(kata, ["secret/a/2"]), [reason]);
  assert.deepEqual(reasons(kata, ["secret/c/1"]), []);
  assert.equal(pointsOf(kata.points, [{ name: "secret/a/1", verdict: "AC" }]), undefined);
});

Deno.test("a group that is barred bars those that require it", async () => {
  const kata = await load({
    "problem.yaml": `${CURRENT}type: scoring`,
    ...cases("secret/b/1", "secret/c/1"),
    "data/secret/a/test_group.yaml": "max_score: 20",
    "data/secret/b/test_group.yaml": "max_score: 30\nrequire_pass: secret/a",
    "data/secret/c/test_group.yaml": "max_score: 50\nrequire_pass: secret/b",
  });
  const failing = [["secret/a/1"], ["secret/b/1"], ["secret/c/1"], []];
  assert.deepEqual(failing.map((names) => earned(kata, names)), [0, 20, 50, 100]);
});

Deno.test("no_errors is a verdict mode, and the last mode counts", async () => {
  const under = (flags) =>
    load({
      "problem.yaml": "type: scoring",
      ...cases("secret/a/2"),
      "data/testdata.yaml": `on_reject: continue\ngrader_flags: ${flags}`,
    });
  assert.equal(earned(await under("no_errors always_accept"), ["secret/a/1"]), 1);
  assert.equal(earned(await under("always_accept no_errors"), ["secret/a/1"]), 0);
});
