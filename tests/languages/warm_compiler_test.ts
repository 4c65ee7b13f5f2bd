/** A compiler that stays gives what a cold one gives, or stands aside, and ends with its command. */
import assert from "node:assert/strict";
import { WarmCompiler } from "../../judge/build/warm_compiler.ts";
import { readContext } from "../../judge/support/context.ts";
import { isAlive, tinyDesk } from "../add_kata.ts";
import { Desk, onLinux, until } from "../harness.ts";
import { assertWarmIsCold, serversOf, watching } from "../warm_builds.ts";
import { serve } from "../web_harness.ts";

// It does what its request says, and numbers its builds.
const SERVER = `echo hello; echo "$1"; n=0
while read -r request; do n=$((n+1)); echo $$ $n >made; eval "$request"; printf '\\n%s%s\\n' "$1" $?; done`;

function warmAt(desk: Desk) {
  const context = readContext(new AbortController().signal);
  const options = {
    context,
    shelf: desk.path("shelf"),
    confine: (words) => words,
    patienceMs: 1500,
  };
  const compiler = new WarmCompiler(["sh", "-c", SERVER, "sh"], options);
  desk.write({ "build/source": "text" });
  return Object.assign(compiler, {
    build: (request, signal = context.signal) =>
      compiler.compile([request], { folder: desk.path("build"), signal }),
  });
}

Deno.test("a warm compiler works on a copy, and outlasts a build that is cancelled", async () => {
  using desk = new Desk();
  let pid;
  {
    await using warm = warmAt(desk);
    const failed = await warm.build("cat source; touch stale; false");
    assert.deepEqual([failed.ok, failed.stderr], [false, "hello\ntext"]);
    await assert.rejects(warm.build("sleep 0.1", AbortSignal.timeout(20)));
    assert.ok((await warm.build("test ! -e stale")).ok);
    const [server, builds] = desk.read("build/made").trim().split(" ").map(Number);
    assert.equal(builds, 3);
    pid = server;
  }
  assert.deepEqual([isAlive(pid), [...Deno.readDirSync(desk.path("shelf"))]], [false, []]);
});

Deno.test("one that crashes, hangs or gives an odd status leaves the build to a cold one", async () => {
  using desk = new Desk();
  await using warm = warmAt(desk);
  for (const request of ["exit", "sleep 60", "(exit 3)", "ln -s source link"]) {
    assert.equal(await warm.build(request), undefined, request);
    assert.ok((await warm.build("true")).ok);
  }
  for (const request of ["exit", "exit", "true"]) {
    assert.equal(await warm.build(request), undefined);
  }
});

const adding = (body, more = "") =>
  `public class Main { public static void main(String[] args) {
    var in = new java.util.Scanner(System.in); System.out.println(${body}); } } ${more}`;
const RIGHT = adding("in.nextInt() + in.nextInt()");

Deno.test(onLinux("a warm javac gives a cold one's results and messages", "javac"), async () => {
  await assertWarmIsCold("a.java", [
    [adding("Two.of()", "class Two { static int of() { return 2; } }"), "WA"],
    [adding("Two.of() /* é */"), "CE"],
    [RIGHT, "AC"],
  ]);
});

Deno.test(
  onLinux("a warm javac is confined, and ends with a killed judge", "javac", "bwrap"),
  async () => {
    for (const flags of [[], ["--sandbox"]]) {
      await using watch = await watching("a.java", { first: RIGHT, flags });
      const [server] = serversOf(watch.pid);
      const root = (pid) => Deno.readLinkSync(`/proc/${pid}/ns/mnt`);
      assert.equal(root(server) !== root("self"), flags.length > 0);
      Deno.kill(watch.pid, "SIGKILL");
      await until(() => !isAlive(server), "the compiler to end");
    }
  },
);

Deno.test(onLinux("serve keeps javac warm from job to job, until Ctrl-C", "javac"), async () => {
  using desk = tinyDesk();
  await using site = await serve(desk);
  const verdictOf = async (text) => {
    desk.write({ "attempts/add.java": text });
    const job = await site.call("/katas/add/jobs/judge", { language: "java", only: "sample/1" });
    return JSON.parse((await job.text()).trim().split("\n").at(-1)).outcome.report.verdict;
  };
  const servers = () =>
    serversOf(Deno.pid).filter((pid) =>
      Deno.readTextFileSync(`/proc/${pid}/environ`).includes(desk.folder)
    );
  assert.equal(await verdictOf(adding("0")), "WA");
  await until(() => servers().length > 0, "a warm compiler");
  const [server] = servers();
  assert.equal(await verdictOf(RIGHT), "AC");
  assert.deepEqual(servers(), [server]);
  await site.stop();
  assert.ok(!isAlive(server));
});
