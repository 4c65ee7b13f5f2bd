import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

const system = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(false);

/** The user's choice if they made one, else the system's. */
function applyTheme(): void {
  const chosen = localStorage.getItem("judge:theme");
  isDark.value = chosen ? chosen === "dark" : system.matches;
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
}

export function followTheme(): void {
  applyTheme();
  system.addEventListener("change", applyTheme);
}

export function ThemeSwitch(): VNode {
  const other = isDark.value ? "light" : "dark";
  const flip = (): void => {
    // Choosing what the system has anyway goes back to following it.
    if (isDark.value === system.matches) localStorage.setItem("judge:theme", other);
    else localStorage.removeItem("judge:theme");
    applyTheme();
  };
  const label = `Switch to the ${other} theme`;
  return (
    <button type="button" class="square" onClick={flip} aria-label={label} title={label}>
      <Icon name={isDark.value ? "sun" : "moon"} />
    </button>
  );
}
