/** What all views share: the bar at the top, and the way a problem is shown. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "./icons.tsx";
import { ThemeSwitch } from "./theme.tsx";

export function TopBar(
  { title, children }: { title?: string; children?: ComponentChildren },
): VNode {
  useEffect(() => void (document.title = title ? `${title} · Katas` : "Katas"), [title]);
  return (
    <header class="top-bar">
      <a class="brand" href="/" aria-label="All katas">
        <span class="logo">
          <Icon name="check" />
        </span>
        <span class="brand-name">Katas</span>
      </a>
      {title && <span class="crumb">{title}</span>}
      <span class="spacer" />
      {children}
      <ThemeSwitch />
    </header>
  );
}

export function Problem({ message }: { message: string }): VNode {
  return <p class="notice bad problem" role="alert">{message}</p>;
}
