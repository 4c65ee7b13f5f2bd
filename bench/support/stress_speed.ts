/** `stress` with supplied files, beside the shell loop that contestants write. */
import { times } from "./figures.ts";
import { inTurns, JUDGE, Rig } from "./rig.ts";

const ROUNDS = 3;
const SECONDS = 5;

/** The largest sum of a slice. Neither generator uses its size, so both sides get the same work. */
const SOURCES = {
  "attempt.cpp": `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n; cin >> n;
  long long best = LLONG_MIN, sum = 0;
  for (int x; n-- && cin >> x;) best = max(best, sum = max(sum, 0LL) + x);
  cout << best << endl;
}`,
  "brute.cpp": `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n; cin >> n;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  int best = a[0];
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j <= n; j++) best = max(best, accumulate(&a[i], a.data() + j, 0));
  cout << best << endl;
}`,
  "gen.cpp": `#include <bits/stdc++.h>
using namespace std;
int main(int, char** argv) {
  mt19937 random(atoi(argv[1]));
  int n = random() % 10 + 1;
  cout << n << endl;
  while (n--) cout << int(random() % 41) - 20 << " \\n"[n == 0];
}`,
  "gen.py": `import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
print(n)
print(*[random.randint(-20, 20) for _ in range(n)])`,
};

const LOOP = `count=$1; shift
for ((i = 1; i <= count; i++)); do
  "$@" $i > in; ./attempt < in > out; ./brute < in > answer
  diff -w out answer || exit
done`;

/** Builds count on neither side. The judge's start-up does, and the loop gets the real interpreter. */
export async function stressSpeed(): Promise<string[]> {
  using rig = new Rig();
  for (const [name, text] of Object.entries(SOURCES)) rig.write(name, `${text}\n`);
  for (const name of ["attempt", "brute", "gen"]) {
    await rig.succeed(["g++", "-O2", "-o", name, `${name}.cpp`]);
  }
  const python = await rig.succeed(["python3", "-c", "import sys; print(sys.executable)"]);
  const rows = [
    { label: "C++", generator: "gen.cpp", command: ["./gen"], count: 800 },
    {
      label: "a Python generator",
      generator: "gen.py",
      command: [python.stdout.trim(), "gen.py"],
      count: 200,
    },
  ];
  const lines: string[] = [];
  for (const { label, generator, command, count } of rows) {
    const stress = ["stress", "attempt.cpp", "--brute", "brute.cpp", "--generator", generator];
    const judge = async (): Promise<number> => {
      const run = await rig.succeed([...JUDGE, ...stress, `--budget=${SECONDS}`, "--json"]);
      return 1000 * JSON.parse(run.stdout).passed / run.wallMs;
    };
    const loop = async (): Promise<number> =>
      1000 * count / (await rig.succeed(["bash", "-c", LOOP, "-", `${count}`, ...command])).wallMs;
    const [ours, theirs] = await inTurns([judge, loop], ROUNDS);
    const rates = `${Math.round(ours)} cases a second; the shell loop ${Math.round(theirs)}`;
    lines.push(`${label}: ${rates}: ${times(ours / theirs)} as many`);
  }
  return lines;
}
