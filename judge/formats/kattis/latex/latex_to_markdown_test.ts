import assert from "node:assert/strict";
import { Random } from "../../../library/random.ts";
import { markdownLines } from "../../../report/markdown.ts";
import { latexToMarkdown } from "./latex_to_markdown.ts";

const markdown = (latex) =>
  latexToMarkdown(latex, (name) => name === "grid" ? "grid.png" : undefined);
const shown = (latex) =>
  markdownLines(markdown(latex), { paint: (_, text) => text, width: 100 }).join("\n");
const { raw } = String;

Deno.test("typewriter text is what the program must print", () => {
  const forms = [
    [raw`\texttt{second\_one}`, "`second_one`"],
    [raw`\texttt{Case \#$x$:}`, "`Case #x:`"],
    [raw`\texttt{\{--\}}\texttt{\textbackslash\^{}\~{}}`, "`{--}\\^~`"],
    [raw`{\tt NO} or`, "`NO` or"],
    [raw`\verb|50% {$a_b$|`, "`50% {$a_b$`"],
    ["\\begin{verbatim}\n a % b\n\n\n--\n\\end{verbatim}", "```\n a % b\n\n\n--\n```"],
  ];
  for (const [latex, expected] of forms) assert.equal(markdown(latex), expected);
});

Deno.test("prose and maths read in the terminal as they would on paper", () => {
  const forms = [
    ["a --- b, 1--2, ``c'' % gone\nd", 'a — b, 1–2, "c" d'],
    [raw`\$5 or 6\$, 10\%, a*b*c, G\"odel`, "$5 or 6$, 10%, a*b*c, Gödel"],
    [raw`\(a<b\), $\le$5, $1\,000$, $\{a_1, b_1\}$`, "a<b, ≤5, 1 000, {a_1, b_1}"],
    [raw`Sum $$a+b$$ and \[ \sum_{i=1}^n \frac{a_i}{2} \]`, "Sum\n\na+b\n\nand\n\n∑_(i=1)^n a_i/2"],
    ["\\newcommand{\\maxn}{10^{5}}\n$n \\leq \\maxn$", "n ≤ 10^5"],
    [raw`\textbf{all \emph{of} it} \unheard of`, raw`all of it \unheard of`],
    [raw`$\frac 1 2 + \sqrt {n+1}$`, "1/2 + √(n+1)"],
    ["1. is\n\n- no list", "1. is\n\n- no list"],
  ];
  for (const [latex, expected] of forms) assert.equal(shown(latex), expected);
});

Deno.test("lists, tables and figures keep their shape, and references their numbers", () => {
  const list =
    raw`\begin{enumerate}\item a \begin{itemize}\item b\end{itemize}\item c\end{enumerate}`;
  assert.equal(markdown(list), "1. a\n\n   - b\n2. c");
  const table = raw`\begin{tabular}{|l|l|}\hline A & B \\ \hline $|s|$ & \& \\ \hline\end{tabular}`;
  assert.equal(markdown(table), "| A | B |\n| --- | --- |\n| $\\|s\\|$ | \\& |");
  const figure =
    raw`Figure~\ref{f}.\begin{figure}[h]\centering\includegraphics[width=0.5\textwidth]{grid}
      \caption{The grid}\label{f}\end{figure}\illustration{0.3}{a.pdf}{By me}`;
  assert.equal(
    markdown(figure),
    "Figure 1.\n\n![grid.png](<grid.png>)\n\nFigure 1: The grid\n\n(picture: a.pdf)\n\nBy me",
  );
});

Deno.test("LaTeX that is broken or endlessly nested is still shown", () => {
  const pieces = raw`{ } [ ] $ $$ \[ \( & \\ \ a \tt \' \item \verb \caption \multicolumn`
    .split(" ")
    .concat(["tabular", "itemize"].flatMap((name) => [`\\begin{${name}}`, `\\end{${name}}`]));
  const random = new Random(1);
  for (let round = 0; round < 500; round++) {
    shown(random.ints(12, 0, pieces.length - 1).map((at) => pieces[at]).join(""));
  }
  for (const piece of ["{", "\\bf ", "\\["]) assert.match(shown(`${piece.repeat(9000)}end`), /end/);
});
