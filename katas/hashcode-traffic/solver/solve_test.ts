import assert from "node:assert/strict";
import { Random } from "@judge";
import { generate } from "../generate.ts";
import { parseCity, pointsAt } from "../rules/city.ts";
import { formatSchedule } from "../rules/schedule.ts";
import { simulate } from "../rules/simulate.ts";
import { score } from "../score.ts";
import { draft, ONE_SECOND_EACH } from "./draft.ts";
import { solve } from "./solve.ts";
import { sweep } from "./sweep.ts";
import { Traffic } from "./traffic.ts";

Deno.test("mending the traffic after an edit, or taking it back, equals simulating afresh", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = new Random(seed);
    const city = parseCity(generate({ random, size: 25, group: "secret", shape: "random" }));
    const traffic = new Traffic(city);
    const { lights, crossings } = traffic;
    const afresh = () =>
      simulate(city, { schedule: lights }).reduce((sum, time) => sum + pointsAt(time, city), 0);
    draft(traffic, ONE_SECOND_EACH);
    sweep(traffic, { deadline: Infinity, mostEffort: 2 });
    for (let trial = 0; trial < 100; trial++) {
      const street = random.pick(crossings.street);
      const other = random.pick(lights.turnsAt[street]);
      const [from, to] = [lights.place[street], lights.place[other]];
      const loser = lights.green[other] > 0 ? other : undefined;
      const gainer = loser === undefined || random.chance(0.5) ? street : undefined;
      const [edit, undo] = random.pick([
        [() => lights.swap(street, other), () => lights.swap(street, other)],
        [() => lights.move(street, to), () => lights.move(street, from)],
        [() => lights.passSecond(loser, gainer), () => lights.passSecond(gainer, loser)],
      ]);
      const before = afresh();
      edit();
      traffic.retime();
      assert.equal(traffic.follow(Infinity), afresh() - before);
      if (!traffic.keepIf(random.chance(0.5))) undo();
      assert.equal(traffic.score(), afresh());
    }
  }
});

Deno.test("the reference finds the best of every schedule of the example", () => {
  const example = new URL("../fixtures/sample/a_two_roads_in.in", import.meta.url);
  const input = Deno.readTextFileSync(example);
  // Only intersection 2 has a choice to make.
  const others = "3\n1\n1\nsouth-way 1\n3\n1\nhigh-street 1\n2\n2\n";
  const seconds = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const all = seconds.flatMap((one) =>
    seconds.flatMap((
      two,
    ) => [`mill-lane ${one}\nquay-road ${two}`, `quay-road ${one}\nmill-lane ${two}`])
  );
  assert.equal(Math.max(...all.map((turns) => score({ input, answer: others + turns }))), 57);
  const city = parseCity(input);
  const schedule = solve(city, { deadline: performance.now() + 60_000, log() {} });
  assert.equal(score({ input, answer: formatSchedule(schedule, city) }), 57);
});
