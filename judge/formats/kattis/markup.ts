/** Turns a statement in HTML into Markdown: well enough to read, and no further. */

const ENTITIES: Record<string, string> = {
  ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", le: "≤", ge: "≥", ne: "≠" },
  ...{ times: "×", minus: "−", mdash: "—", ndash: "–", hellip: "…", middot: "·", pi: "π" },
};
const TAGS: Record<string, [open: string, close: string]> = {
  ...{ p: ["\n\n", "\n\n"], div: ["\n\n", "\n\n"], ul: ["\n\n", "\n\n"], ol: ["\n\n", "\n\n"] },
  ...{ li: ["\n- ", ""], br: ["\\\n", ""], tr: ["\n\n", ""], td: ["", " "], sup: ["^", ""] },
  ...{ sub: ["_", ""], code: ["`", "`"], img: ["(picture)", ""] },
  ...{ h1: ["\n\n## ", "\n\n"], h2: ["\n\n## ", "\n\n"], h3: ["\n\n## ", "\n\n"] },
  ...{ h4: ["\n\n### ", "\n\n"] },
};

const TYPEFACE = /\\(?:mathbf|mathit|mathrm|mathtt|boldsymbol|text)\{([^{}]*)\}/g;

export function fenced(text: string, name = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `\n\n${fence}${name}\n${text.replace(/^\n|\n$/g, "")}\n${fence}\n\n`;
}

export function htmlToMarkdown(html: string): string {
  // A tag's attributes may hold a `>` within quotes.
  const pieces = html.split(/(<!--[^]*?-->|<\/?[a-z](?:"[^"]*"|[^>"<])*>)/i);
  let markdown = "";
  let skippedUntil: string | undefined;
  let block: string | undefined;
  for (const piece of pieces) {
    const [, slash, name] = piece.match(/^<(\/?)([a-z]\w*)/i)?.map((part) => part.toLowerCase()) ??
      [];
    if (skippedUntil) skippedUntil = slash && name === skippedUntil ? undefined : skippedUntil;
    else if (piece.startsWith("<!--")) continue;
    else if (name === undefined) {
      if (block !== undefined) block += decoded(piece);
      else {markdown += decoded(piece).replace(/\s+/g, " ").replace(/\${3,4}/g, "$").replaceAll(
          "*",
          "\\*",
        );}
    } else if (!slash && isDecoration(name, piece)) skippedUntil = name;
    else if (name === "pre") {
      if (slash) markdown += fenced(block ?? "");
      block = slash ? undefined : "";
    } else if (block === undefined) markdown += TAGS[name]?.[slash ? 1 : 0] ?? "";
  }
  return tidied(markdown);
}

function isDecoration(name: string, tag: string): boolean {
  return ["head", "script", "style"].includes(name) || /material-icons|copy-popup"/.test(tag);
}

function decoded(text: string): string {
  return text.replace(/&(#x?)?(\w+);/gi, (entity, numeric: string | undefined, name: string) => {
    if (!numeric) return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity;
    const point = parseInt(name, numeric.length === 2 ? 16 : 10);
    return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : entity;
  });
}

/** Outside code blocks: no indents, which would start one, and no runs of blank lines. */
function tidied(markdown: string): string {
  return markdown.split(/^(`{3,}\w*\n[^]*?\n`{3,})$/m).map((part, index) =>
    index % 2
      ? part
      : part.replace(TYPEFACE, "$1").replace(/`[^`\n]*`/g, asCode).replace(/^ +| +$/gm, "").replace(
        /\\\n(?=\n|- |$)/g,
        "\n",
      )
        .replace(/\n{3,}/g, "\n\n")
  ).join("").trim();
}

/** Within code, neither maths nor an escape is acted on. */
function asCode(span: string): string {
  return span.replace(/\$([^$]+)\$/g, "$1").replaceAll("\\*", "*");
}
