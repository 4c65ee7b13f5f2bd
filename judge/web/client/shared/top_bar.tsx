import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { IconBox } from "./icon.tsx";
import { ThemeSwitch } from "./theme.tsx";

export function TopBar(
  { title, children }: { title?: string; children?: ComponentChildren },
): VNode {
  useEffect(() => void (document.title = title ? `${title} · Katas` : "Katas"), [title]);
  return (
    <header class="top-bar">
      <a class="brand" href="/" aria-label="All katas">
        <IconBox class="logo" name="check" />
        <span class="brand-name">Katas</span>
      </a>
      {title && <span class="crumb">{title}</span>}
      <span class="spacer" />
      {children}
      <ThemeSwitch />
    </header>
  );
}
