/** TeX maths on one line of a terminal. */

const SIGNS = new Map(Object.entries({
  ...{ le: "≤", leq: "≤", leqslant: "≤", ge: "≥", geq: "≥", geqslant: "≥", ne: "≠", neq: "≠" },
  ...{ lt: "<", gt: ">", approx: "≈", equiv: "≡", times: "×", cdot: "·", pm: "±", oplus: "⊕" },
  ...{ dots: "…", ldots: "…", cdots: "…", sum: "∑", prod: "∏", infty: "∞", circ: "°", mid: "|" },
  ...{ in: "∈", notin: "∉", subseteq: "⊆", cup: "∪", cap: "∩", to: "→", rightarrow: "→" },
  ...{ lfloor: "⌊", rfloor: "⌋", lceil: "⌈", rceil: "⌉", lvert: "|", rvert: "|", bmod: "mod" },
  ...{ alpha: "α", beta: "β", gamma: "γ", delta: "δ", epsilon: "ε", varepsilon: "ε", ell: "ℓ" },
  ...{ theta: "θ", lambda: "λ", mu: "μ", pi: "π", sigma: "σ", phi: "φ", Delta: "Δ" },
  ...{ ",": " ", ";": " ", ":": " ", "!": "", "\\": "; ", quad: " ", qquad: " ", textdollar: "$" },
  ...{ left: "", right: "", big: "", Big: "", limits: "", displaystyle: "", "(": "", ")": "" },
}));
const TYPEFACE = /^(text(?!dollar)\w*|math\w+|operatorname|boldsymbol|mbox)$/;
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
    if (name === "pmod") return `(mod ${part()})`;
    if (TYPEFACE.test(name)) return "";
    const hasArgument = name.length > 1 && tokens[at] === "{";
    return SIGNS.get(name) ?? (hasArgument ? `${name}(${next(depth + 1)})` : name);
  };
  let text = "";
  while (at < tokens.length) text += next(0);
  return text.replace(/\s+/g, " ").replaceAll("^°", "°").trim();
}
