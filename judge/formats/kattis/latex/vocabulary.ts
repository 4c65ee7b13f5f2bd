/** The commands whose meaning is a row in a table. */

function tableOf<T>(rows: Record<string, T>): Map<string, T> {
  const pairs = Object.entries(rows)
    .flatMap(([names, value]) => names.split(" ").map((name): [string, T] => [name, value]));
  return new Map(pairs);
}

/** Reads `name=meaning`, separated by white space. */
function pairsOf(text: string): Map<string, string> {
  return new Map(Array.from(text.matchAll(/(\S+)=(\S*)/g), ([, name, meaning]) => [name, meaning]));
}

export const SYMBOLS = pairsOf(`dots=… ldots=… textellipsis=… textbackslash=\\ textasciitilde=~
  textbar=| textasciicircum=^ textunderscore=_ textless=< textgreater=> S=§ textquotesingle='
  textquotedbl=" textdollar=$ textdegree=° pounds=£ euro=€ texteuro=€ copyright=© texttrademark=™
  textendash=– textemdash=— LaTeX=LaTeX ss=ß o=ø O=Ø aa=å AA=Å ae=æ AE=Æ l=ł L=Ł i=i -= /= != @=`);
for (const name of ", ; : \n quad qquad space enspace thinspace hfill".split(" ")) {
  SYMBOLS.set(name, " ");
}

/** Each as its combining mark. */
export const ACCENTS = pairsOf(`\`=\u0300 '=\u0301 ^=\u0302 ~=\u0303 ==\u0304 .=\u0307 "=\u0308
  r=\u030a H=\u030b v=\u030c c=\u0327`);

/** Markdown's mark for each typeface. These take an argument. */
export const TYPEFACES = tableOf({
  "texttt t": "`",
  sout: "~~",
  textbf: "**",
  "emph textit textsl underline": "*",
});

/** These hold to the end of their group. */
export const SWITCHES = tableOf({ "tt ttfamily": "`", "bf bfseries": "**", "em it itshape": "*" });

/** Commands that only lay out a page, by how many arguments go with them. */
export const LAYOUT = tableOf({
  "centering noindent indent raggedright raggedleft hline toprule midrule bottomrule": 0,
  "smallskip medskip bigskip vfill newpage clearpage pagebreak nopagebreak protect relax": 0,
  "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge rm sf sc": 0,
  "normalfont displaystyle nextsample remainingsamples xspace": 0,
  "problemname vspace hspace cline color textcolor phantom usepackage scalebox raisebox": 1,
  "parbox multicolumn multirow resizebox setlength addtolength setcounter rule": 2,
  "newcommand renewcommand": 2,
});

/** How many arguments come before an environment's content. */
export const ENVIRONMENT_ARGUMENTS = tableOf({
  "figure table itemize enumerate description": 0,
  "tabular longtable minipage subfigure multicols": 1,
  "tabularx wrapfigure wraptable": 2,
});

const LIGATURES = tableOf({
  "---": "—",
  "--": "–",
  "`` ''": '"',
  "`": "'",
  "~": " ",
  "<<": "«",
  ">>": "»",
});

export function withLigatures(text: string): string {
  return text.replace(/---?|``?|''|~|<<|>>/g, (typed) => LIGATURES.get(typed)!);
}
