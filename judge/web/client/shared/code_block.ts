/** A block that shows `text` at once. It is coloured later, since the grammars are slow to load. */
export function codeBlock(
  text: string,
  language: string,
): { block: HTMLElement; coloured: Promise<void> } {
  const block = document.createElement("code");
  block.className = `language-${language}`;
  block.textContent = text;
  return { block, coloured: import("./syntax.ts").then(({ colourBlock }) => colourBlock(block)) };
}
