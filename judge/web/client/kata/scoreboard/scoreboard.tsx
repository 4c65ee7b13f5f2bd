/** A scored kata's bests, total and rank, beside the contest's standings. */
import type { VNode } from "preact";
import type { ShownScoreboard } from "../../../protocol.ts";
import { ask, kataPath } from "../../shared/api.ts";
import { Problem } from "../../shared/problem.tsx";
import { useFetched } from "../../shared/use_fetched.ts";
import { useWindowReturns } from "../../shared/use_window_returns.ts";
import type { Bench } from "../state/bench.ts";

export function Scoreboard({ bench }: { bench: Bench }): VNode {
  const { name } = bench.kata;
  const isRunning = bench.jobs.judge.status.value !== "";
  const returns = useWindowReturns();
  const load = (): Promise<ShownScoreboard> => ask(kataPath(name, "/scoreboard"));
  const { value: board, problem } = useFetched(load, [name, isRunning, returns]).value;
  if (!board) return <Problem message={problem} />;
  const { columns, rank, nextStep, source, fetchCommand } = board;
  return (
    <>
      <p class="wrapping-row scoreboard-total">
        <span>
          Your best total <strong>{columns[0].total}</strong>
        </span>
        {rank && <span class="rank">would have ranked {rank}</span>}
        {nextStep && <small>{nextStep}</small>}
      </p>
      <div class="scoreboard">
        <Bests board={board} />
        {source && <p class="notes">Source: {source}</p>}
        {fetchCommand && (
          <p class="notes">
            To compare with the contest's teams, get its inputs: <code>{fetchCommand}</code>
          </p>
        )}
      </div>
    </>
  );
}

function Bests({ board: { scenarios, columns } }: { board: ShownScoreboard }): VNode {
  return (
    <table aria-label="Best scores">
      <thead>
        <tr>
          <th scope="col">scenario</th>
          {columns.map(({ label }, at) => <th key={at} scope="col">{label}</th>)}
        </tr>
      </thead>
      <tbody>
        {scenarios.map((scenario, row) => (
          <tr key={row}>
            <th scope="row">{scenario}</th>
            {columns.map(({ scores }, at) => <td key={at}>{scores[row]}</td>)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">total</th>
          {columns.map(({ total }, at) => <td key={at}>{total}</td>)}
        </tr>
      </tfoot>
    </table>
  );
}
