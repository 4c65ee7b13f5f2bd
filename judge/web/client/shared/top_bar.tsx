import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { minutesAndSeconds } from "../../../support/units.ts";
import { kataPath } from "./api.ts";
import { Icon, IconBox } from "./icon.tsx";
import { debriefWaits, round, secondsLeft } from "./round.ts";
import { address } from "./router.ts";
import { ThemeSwitch } from "./theme.tsx";

const SCREENS = [
  { path: "", name: "Today", icon: "home" },
  { path: "roadmap", name: "Roadmap", icon: "map" },
  { path: "practice", name: "Practice", icon: "timer" },
  { path: "progress", name: "Progress", icon: "chart" },
] as const;

const LAST_SECONDS = 60;

export function TopBar(
  { title, children }: { title?: string; children?: ComponentChildren },
): VNode {
  useEffect(() => void (document.title = title ? `${title} · Katas` : "Katas"), [title]);
  const [, screen] = address.value.pathname.split("/");
  return (
    <header class="top-bar">
      <a class="brand" href="/" aria-label="All katas">
        <IconBox class="logo" name="check" />
        <span class="brand-name">Katas</span>
      </a>
      <nav class="screens" aria-label="Screens">
        {SCREENS.map(({ path, name, icon }) => (
          <a key={path} href={`/${path}`} aria-current={path === screen ? "page" : undefined}>
            <Icon name={icon} />
            {name}
          </a>
        ))}
      </nav>
      {title && screen === "katas" && <span class="crumb">{title}</span>}
      <span class="spacer" />
      <RoundClock />
      {children}
      <ThemeSwitch />
    </header>
  );
}

function RoundClock(): VNode | null {
  if (debriefWaits.value) return <a class="bar-link" href="/practice/debrief">See the debrief</a>;
  if (!round.value) return null;
  return (
    <a
      class={`bar-link round-clock ${secondsLeft.value <= LAST_SECONDS ? "ending" : ""}`}
      href={kataPath(round.value.kata)}
      title="The time left in your round"
    >
      <Icon name="timer" />
      {minutesAndSeconds(secondsLeft.value * 1000)}
    </a>
  );
}
