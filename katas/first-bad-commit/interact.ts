import { ensure, type InteractArgs, Reader } from "@judge";

export function interact({ input, send, receive }: InteractArgs): void {
  const [commits, culprit] = new Reader(input).ints("a number", 2, 0, 1e9);
  const allowed = 32 - Math.clz32(commits - 1);
  // The commits that the replies so far leave under suspicion.
  let [earliest, latest] = [1, commits];
  send(commits);
  for (let tests = 1;; tests++) {
    const line = receive();
    const isAnswer = line.oneOf("a line's first word", ["?", "!"]) === "!";
    const commit = line.int("a commit", 1, commits);
    line.end();
    if (isAnswer) {
      // A judge that has put off its choice now picks a suspect other than the answer, if it can.
      const firstBad = culprit || (commit === earliest ? latest : earliest);
      ensure(commit === firstBad, `the first bad commit is ${firstBad}, not ${commit}`);
      return;
    }
    ensure(tests <= allowed, `this is test ${tests}, and N = ${commits} allows ${allowed}`);
    // Undecided, it gives the reply that leaves more suspects.
    const isBad = culprit ? commit >= culprit : commit - earliest + 1 > latest - commit;
    if (isBad) latest = Math.min(latest, commit);
    else earliest = Math.max(earliest, commit + 1);
    send(isBad ? "bad" : "good");
  }
}
