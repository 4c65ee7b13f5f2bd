/** The one way that the page draws a value: a case's, a result's or a variable's. */
import type { VNode } from "preact";
import { harmless } from "../../../check/visible.ts";
import type {
  Figure,
  IntervalsFigure,
  LinkedFigure,
  ListFigure,
  MapFigure,
  ObjectFigure,
  StringFigure,
} from "../../../signature/figure.ts";
import { Diagram } from "./diagram.tsx";
import { GridView } from "./grid_view.tsx";
import { chainLayout, graphLayout, treeLayout } from "./layouts.ts";
import { More, Names } from "./notes.tsx";

export function ValueView({ figure }: { figure: Figure }): VNode {
  return (
    <div class="value">
      <Part figure={figure} />
    </div>
  );
}

function Part({ figure, isInner }: { figure: Figure; isInner?: boolean }): VNode {
  if (figure.kind === "scalar") {
    return <span class="scalar" data-mark={figure.mark}>{harmless(figure.text)}</span>;
  }
  if (figure.kind === "string") return <Quoted {...figure} />;
  return <div class={`is-${figure.kind}`} data-mark={figure.mark}>{body(figure, isInner)}</div>;
}

function wholeMark(figure: Figure): string | undefined {
  return figure.kind === "string" && figure.span ? undefined : figure.mark;
}

function body(figure: Exclude<Figure, { kind: "scalar" | "string" }>, isInner?: boolean): VNode {
  switch (figure.kind) {
    case "list":
    case "set":
      return <Items figure={figure} isInner={isInner} />;
    case "grid":
      return <GridView {...figure} />;
    case "linked":
      return <Chain {...figure} />;
    case "tree":
      return !figure.root ? <Empty text="empty tree" /> : (
        <>
          <More count={figure.before} where="elsewhere" />
          <Diagram layout={treeLayout(figure.root)} label="A tree" />
        </>
      );
    case "graph":
      return figure.nodes.length === 0 ? <Empty text="empty graph" /> : (
        <>
          <Diagram layout={graphLayout(figure)} label="A graph" />
          <More count={figure.after} />
        </>
      );
    case "intervals":
      return <Intervals {...figure} />;
    case "map":
    case "object":
      return <Entries figure={figure} />;
  }
}

function Empty({ text }: { text: string }): VNode {
  return <span class="nothing">{text}</span>;
}

function Quoted({ text, span, mark, before = 0, after }: StringFigure): VNode {
  const characters = [...text];
  const [start, end] = (span ?? [0, 0]).map((at) => Math.max(0, at - before));
  const part = (from: number, to?: number): string => harmless(characters.slice(from, to).join(""));
  return (
    <span class="scalar" data-mark={span ? undefined : mark}>
      <More count={before} />"{part(0, start)}
      {span && <span class="span" data-mark={mark}>{part(start, end)}</span>}
      {part(end)}"<More count={after} />
    </span>
  );
}

/** Plain items stand side by side, and others each in a row. */
function Items({ figure, isInner }: { figure: ListFigure; isInner?: boolean }): VNode {
  const { kind, items, before = 0, after = 0, pointers = [] } = figure;
  const end = before + items.length;
  const isFlat = items.every(({ kind }) => kind === "scalar" || kind === "string");
  const isNumbered = kind === "list" && !(isFlat && isInner && pointers.length === 0 && !before);
  const outside = (isThere: (at: number) => boolean): string[] =>
    pointers.filter(({ at }) => isThere(at)).map(({ name, at }) => `${name}=${at}`);
  const edge = (count: number, names: string[]): VNode | false =>
    (count > 0 || names.length > 0) && (
      <div class="item">
        {isNumbered && <span class="position" />}
        {count > 0 ? <More count={count} /> : <span class="box beyond" />}
        <Names names={names} />
      </div>
    );
  return (
    <div class={isFlat ? "items" : "item-rows"}>
      {edge(before, outside((at) => at < before))}
      {end + after === 0 && <Empty text={kind === "set" ? "empty set" : "[]"} />}
      {items.map((item, at) => (
        <div class="item" key={before + at}>
          {isNumbered && <span class="position">{before + at}</span>}
          {isFlat
            ? (
              <span class="box" data-mark={item.mark}>
                <Part figure={{ ...item, mark: wholeMark(item) ? undefined : item.mark }} />
              </span>
            )
            : <Part figure={item} isInner />}
          <Names
            names={pointers.filter((each) => each.at === before + at).map(({ name }) => name)}
          />
        </div>
      ))}
      {edge(after, outside((at) => at >= end))}
    </div>
  );
}

/** A plain chain wraps like text. Links that lead elsewhere need a diagram. */
function Chain(figure: LinkedFigure): VNode {
  const { nodes, before = 0, after = 0, cycle } = figure;
  if (nodes.length === 0) return <Empty text="empty list" />;
  const isWhole = before + after === 0;
  if (isWhole && (cycle !== undefined || nodes.some(({ random }) => random !== undefined))) {
    return <Diagram layout={chainLayout(figure)} label="A linked list" />;
  }
  return (
    <div class="items">
      {before > 0 && (
        <div class="item">
          <More count={before} />
        </div>
      )}
      {nodes.map(({ text, mark, names, random }, at) => (
        <div class="item" key={at}>
          <span class="box" data-mark={mark}>{harmless(text)}</span>
          {random !== undefined && <span class="position">⇢ [{random}]</span>}
          <Names names={names} />
        </div>
      ))}
      {after > 0 && (
        <div class="item">
          <More count={after} />
        </div>
      )}
      {cycle !== undefined && (
        <div class="item">
          <span class="more">back to [{cycle}]</span>
        </div>
      )}
    </div>
  );
}

function Intervals({ items, range, before = 0, after, pointers = [] }: IntervalsFigure): VNode {
  const outside = pointers.filter(({ at }) => !items[at - before]).map(({ name, at }) =>
    `${name}=${at}`
  );
  if (items.length === 0) {
    return (
      <>
        <Empty text="[]" /> <Names names={outside} />
      </>
    );
  }
  const ends = [...range ?? [], ...items.flatMap(({ start, end }) => [start, end])];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const share = (length: number): string => `${100 * length / (most - least || 1)}%`;
  return (
    <>
      <More count={before} />
      <div class="bars">
        {items.map(({ start, end, mark }, at) => (
          <>
            <span class="scalar" data-mark={mark}>[{start}, {end}]</span>
            <span class="track">
              <span
                class="bar"
                data-mark={mark}
                style={{
                  left: share(Math.min(start, end) - least),
                  width: share(Math.abs(end - start)),
                }}
              />
            </span>
            <Names
              names={pointers.filter((each) => each.at === before + at).map(({ name }) => name)}
            />
          </>
        ))}
      </div>
      <More count={after} />
      <Names names={outside} />
    </>
  );
}

function Entries({ figure }: { figure: MapFigure | ObjectFigure }): VNode {
  const entries = figure.kind === "map"
    ? figure.entries
    : figure.fields.map(([text, value]): Figure[] => [{ kind: "scalar", text }, value]);
  return (
    <>
      {figure.kind === "object" && <span class="class-name">{harmless(figure.name)}</span>}
      {figure.kind === "map" && entries.length === 0 && !figure.after && <Empty text="{}" />}
      {entries.length > 0 && (
        <dl class="entries">
          {entries.map(([key, value], at) => (
            <div key={at}>
              <dt>
                <Part figure={key} isInner />
              </dt>
              <dd>
                <Part figure={value} isInner />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <More count={figure.after} />
    </>
  );
}
