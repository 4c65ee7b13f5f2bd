import type { Outline } from "./outline.ts";

/** The packages that are there without an import, each with a member that keeps it in use. */
const PACKAGES = `bufio.NewReader bytes.Equal cmp.Less[int] container/heap.Init container/list.New
  container/ring.New errors.New fmt.Sprint io.EOF log.Print maps.Clone[map[int]int] math.Abs
  math/big.NewInt math/bits.Len math/cmplx.Abs math/rand.Int os.Exit reflect.DeepEqual
  regexp.Compile slices.Max[[]int] sort.Ints strconv.Itoa strings.Join sync.NewCond time.Now
  unicode.IsDigit unicode/utf8.RuneLen encoding/json.Marshal encoding/binary.Size`.split(/\s+/);

/**
 * The source as a file of the host's package, with the imports that it needs and its own `main`
 * unnamed. Messages and stack traces give its own lines, in the file `label`.
 */
export function inPackageMain(
  text: string,
  { outline, label }: { outline: Outline; label: string },
): string {
  const { code, funcs, names, packageClause, headerEnd } = outline;
  const named = new Set(code.match(/(?<![\w.])[a-z]\w*(?=\.[A-Z])/g));
  const lacking = PACKAGES.map((entry) => ({
    path: entry.split(".")[0],
    member: entry.split("/").at(-1)!,
  })).filter(({ member }) => named.has(member.split(".")[0]) && !names.has(member.split(".")[0]));
  const main = funcs.find(({ name, receiver }) => name === "main" && !receiver);
  const body = main ? `${text.slice(0, main.at)}_   ${text.slice(main.at + 4)}` : text;
  const header = body.slice(0, headerEnd);
  const clause = packageClause && packageClause.at < headerEnd ? packageClause : undefined;
  const lines = header.split("\n");
  return [
    "package main",
    `//line ${label}:1:1`,
    clause
      ? header.slice(0, clause.at) + " ".repeat(clause.code.length) +
        header.slice(clause.at + clause.code.length)
      : header,
    ...lacking.map(({ path }) => `import "${path}"`),
    // What looks like a package may be a local variable, and Go refuses an unused import.
    ...lacking.map(({ member }) => `var _ = ${member}`),
    `//line :${lines.length}:${lines.at(-1)!.length + 1}`,
    body.slice(headerEnd).replace(/^\s*;/, (found) => found.replace(";", " ")),
  ].join("\n");
}
