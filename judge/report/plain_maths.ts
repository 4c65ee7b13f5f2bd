/** TeX maths on one line of a terminal. */
import MarkdownIt from "markdown-it";

const { unescapeAll } = new MarkdownIt().utils;
/** HTML knows most signs by their names in TeX. These are the others. */
const SIGNS = new Map(
  `leqslant=≤ geqslant=≥ neq=≠ cdot=· dots=… ldots=… cdots=… vdots=⋮ infty=∞ circ=° mid=| to=→
  gets=← lvert=| rvert=| land=∧ lor=∨ neg=¬ lnot=¬ varepsilon=ε textdollar=$ backslash=\\`
    .split(/\s+/).map((pair) => pair.split("=") as [string, string]),
);
const SPACE = /^([,;:]|q?quad|enspace)$/;
const OPERATOR = /^(b?mod|Pr|deg|sup|l[gn]|log|max|min|gcd|sin|cos|tan)$/;
/** Typefaces and sizes, which leave what follows as it is. */
const STYLE =
  /^(text(?!dollar)\w*|math\w+|operatorname|boldsymbol|mbox|left|right|[bB]igg?[lr]?|limits|displaystyle|rm|it|bf|tt|[!()])$/;
const MAX_DEPTH = 50;

export function plainMaths(tex: string): string {
  const tokens = tex.replace(/\\(begin\{array\}\{[^{}]*\}|(begin|end)\{\w+\*?\})/g, " ")
    .match(/\\[a-zA-Z]+|\\?[^]/gu) ?? [];
  let at = 0;
  const next = (depth: number): string => {
    const token = tokens[at++] ?? "";
    if (depth > MAX_DEPTH) return token;
    // Brackets stand in for the raising, lowering or bar that showed how far a part reaches.
    const part = (): string => {
      while (tokens[at]?.trim() === "") at++;
      const text = next(depth + 1).trim();
      return /^(-?[\p{L}\d.]+(_\w+)?|.?)$/u.test(text) ? text : `(${text})`;
    };
    if (token === "{") {
      let text = "";
      while (at < tokens.length && tokens[at] !== "}") text += next(depth + 1);
      at++;
      return text;
    }
    if (token === "^" || token === "_") return token + part();
    if (token === "&" || token === "~") return " ";
    if (!token.startsWith("\\")) return token;
    const name = token.slice(1);
    if (/^[dt]?frac$/.test(name)) return `${part()}/${part()}`;
    if (name === "sqrt") return `√${part()}`;
    if (name === "binom") return `C(${next(depth + 1)}, ${next(depth + 1)})`;
    if (name === "pmod") return `(mod ${next(depth + 1)})`;
    if (name === "overset") return [`[${next(depth + 1)}]`, part()].reverse().join("");
    if (/^((text)?color|[hv]?phantom|hspace)$/.test(name)) return part(), "";
    if (STYLE.test(name)) return "";
    if (SPACE.test(name)) return " ";
    if (name === "\\") return "; ";
    if (OPERATOR.test(name)) {
      const before = /^[\w}]/.test(tokens[at - 2] ?? "") ? " " : "";
      return before + name.replace("bmod", "mod") + (/^[\w{\\]/.test(tokens[at] ?? "") ? " " : "");
    }
    const sign = SIGNS.get(name) ?? unescapeAll(`&${name};`);
    const hasArgument = name.length > 1 && tokens[at] === "{";
    if (/^[a-z]/i.test(name) && !sign.startsWith("&") && !/^(dot|tilde|not)$/.test(name)) {
      return sign;
    }
    return hasArgument ? `${name}(${next(depth + 1)})` : name;
  };
  let text = "";
  while (at < tokens.length) text += next(0);
  return text.replace(/\s+/g, " ").replaceAll("^°", "°").trim();
}
