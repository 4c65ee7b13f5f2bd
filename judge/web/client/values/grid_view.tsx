import type { VNode } from "preact";
import { harmless } from "../../../check/visible.ts";
import type { GridFigure } from "../../../signature/figure.ts";
import { More, Names } from "./notes.tsx";
import { Scroller } from "./scroller.tsx";

export function GridView({ rows, before = 0, after, columns, pointers = [] }: GridFigure): VNode {
  const left = columns?.before ?? 0;
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const unplaced = new Set(pointers);
  const namesAt = (row?: number, column?: number): string[] =>
    pointers.filter((each) => each.row === row && each.column === column && unplaced.delete(each))
      .map(({ name }) => name);
  const table = (
    <table>
      <tr>
        <td />
        {Array.from({ length: width }, (_, at) => (
          <th key={at} scope="col" class="position">
            <Names names={namesAt(undefined, left + at)} />
            {left + at}
          </th>
        ))}
      </tr>
      {rows.map((cells, row) => (
        <tr key={row}>
          <th scope="row" class="position">
            <Names names={namesAt(before + row)} />
            {before + row}
          </th>
          {cells.map(({ text, mark, isShaded }, at) => (
            <td key={at} class={isShaded ? "cell shaded" : "cell"} data-mark={mark}>
              {harmless(text)}
              <Names names={namesAt(before + row, left + at)} />
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
  const elsewhere = [...unplaced].map(({ name, row, column }) =>
    `${name}=${[row, column].filter((at) => at !== undefined).join(",")}`
  );
  return (
    <>
      <Scroller>{table}</Scroller>
      <div class="cuts">
        <More count={before} where="above" />
        <More count={after} where="below" />
        <More count={left} where="left" />
        <More count={columns?.after} where="right" />
        <Names names={elsewhere} />
      </div>
    </>
  );
}
