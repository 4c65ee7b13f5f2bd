/** An element's attributes. Numbers are rounded to two decimals, and `undefined` is left out. */
export type Attributes = Record<string, string | number | undefined>;

/** An SVG element around `children`, which are markup. Attribute values are escaped. */
export function element(
  name: string,
  attributes: Attributes,
  children: readonly string[] = [],
): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : escape(value)}"`;
  }).join("");
  return children.length
    ? `<${name}${written}>${children.join("")}</${name}>`
    : `<${name}${written}/>`;
}

/**
 * A `<text>` element. The text is escaped, so it may come from an input or an answer.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { label } from "@judge";
 * assert.equal(label("a < b", { x: 1 / 3 }), '<text x="0.33">a &lt; b</text>');
 * ```
 */
export function label(text: string | number, attributes: Attributes): string {
  return element("text", attributes, [escape(String(text))]);
}

/** A whole SVG document. It has its own background, so that it reads on a dark page too. */
export function svg(
  { width, height, title }: { width: number; height: number; title: string },
  children: readonly string[],
): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "font-family": "system-ui, sans-serif",
  };
  const background = element("rect", { width, height, fill: "#fff" });
  const caption = element("title", {}, [escape(title)]);
  return element("svg", attributes, [caption, background, ...children]) + "\n";
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

// XML cannot hold control codes at all, not even as entities.
function escape(text: string): string {
  return text.replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (found) => ENTITIES[found] ?? "\ufffd");
}
