import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Markdown as the server rendered it, which is the only markup that the page takes from a string. */
export function Prose(
  { html, onExample }: { html: string; onExample?: (input: string) => void },
): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const prose = host.current!;
    prose.innerHTML = html;
    for (const block of prose.querySelectorAll("pre > code[class]")) {
      if (block.matches(".language-input")) onExample && offerExample(block, onExample);
      else if (!block.matches(".language-output, .language-text")) {
        import("./syntax.ts").then(({ colourBlock }) => colourBlock(block));
      }
    }
    const resizes = new ResizeObserver(() => letWideOnesScroll(prose));
    const typesetting = Array.from(prose.querySelectorAll<HTMLElement>(".maths"), typeset);
    Promise.all(typesetting).then(() => letWideOnesScroll(prose));
    resizes.observe(prose.parentElement!);
    return () => resizes.disconnect();
  }, [html]);
  return <div class="prose" ref={host} />;
}

/** What is too wide for its line scrolls sideways, by the keyboard too. */
function letWideOnesScroll(prose: HTMLElement): void {
  const parts = Array.from(prose.querySelectorAll<HTMLElement>("pre > code, table, .maths"));
  // A pixel or two is only a slanted letter's overhang.
  const areWide = parts.map((part) => part.scrollWidth > part.clientWidth + 2);
  parts.forEach((part, at) => areWide[at] ? part.tabIndex = 0 : part.removeAttribute("tabindex"));
}

function offerExample(block: Element, onExample: (input: string) => void): void {
  const button = document.createElement("button");
  button.textContent = "Try it";
  button.title = "Run your code on this input";
  button.addEventListener("click", () => onExample(block.textContent));
  block.after(button);
}

async function typeset(maths: HTMLElement): Promise<void> {
  const { default: temml } = await import("temml");
  const tex = maths.textContent;
  try {
    const displayMode = maths.matches(".display");
    temml.render(tex, maths, { displayMode, wrap: "tex", throwOnError: true });
  } catch {
    maths.textContent = tex;
  }
}
