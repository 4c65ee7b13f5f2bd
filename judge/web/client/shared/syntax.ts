/** Grammars, each loaded when first needed, and the colouring that the editor and code blocks share. */
import { type Language, LanguageSupport, StreamLanguage } from "@codemirror/language";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

const NAMES = [tags.variableName, tags.propertyName, tags.definition(tags.variableName)];

export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "syntax-keyword" },
  { tag: [tags.string, tags.regexp], class: "syntax-string" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: "syntax-number" },
  { tag: [tags.typeName, tags.className, tags.meta], class: "syntax-type" },
  { tag: NAMES.map(tags.function), class: "syntax-function" },
  { tag: tags.comment, class: "syntax-comment" },
]);

/** By a language's id or its extension. A language that the user added has none. */
export async function grammarFor(name: string): Promise<Language | LanguageSupport | undefined> {
  switch (name) {
    case "typescript":
    case "ts":
      return (await import("@codemirror/lang-javascript")).javascript({ typescript: true });
    case "javascript":
    case "js":
      return (await import("@codemirror/lang-javascript")).javascript();
    case "python":
    case "py":
      return (await import("@codemirror/lang-python")).python();
    case "c":
    case "cpp":
      return (await import("@codemirror/lang-cpp")).cpp();
    case "rust":
    case "rs":
      return (await import("@codemirror/lang-rust")).rust();
    case "go":
      return (await import("@codemirror/lang-go")).go();
    case "java":
      return (await import("@codemirror/lang-java")).java();
    case "perl":
    case "pl":
      return StreamLanguage.define((await import("@codemirror/legacy-modes/mode/perl")).perl);
    case "csharp":
    case "cs":
      return StreamLanguage.define((await import("@codemirror/legacy-modes/mode/clike")).csharp);
    case "kotlin":
    case "kt":
      return StreamLanguage.define((await import("@codemirror/legacy-modes/mode/clike")).kotlin);
    case "ruby":
    case "rb":
      return StreamLanguage.define((await import("@codemirror/legacy-modes/mode/ruby")).ruby);
  }
}

export async function colourBlock(block: Element): Promise<void> {
  const grammar = await grammarFor(block.className.replace("language-", ""));
  if (!grammar) return;
  const { parser } = grammar instanceof LanguageSupport ? grammar.language : grammar;
  const source = block.textContent;
  const coloured = document.createDocumentFragment();
  const add = (textContent: string, className = ""): void =>
    coloured.append(Object.assign(document.createElement("span"), { textContent, className }));
  highlightCode(source, parser.parse(source), highlighter, add, () => add("\n"));
  block.replaceChildren(coloured);
}
