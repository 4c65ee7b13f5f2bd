import { render, type VNode } from "preact";
import { CollectionView } from "./collection/collection_view.tsx";
import { RoadmapView } from "./roadmap/roadmap_view.tsx";
import { TopicView } from "./roadmap/topic_view.tsx";
import { keepToken } from "./shared/api.ts";
import { lazy } from "./shared/lazy.tsx";
import { followRound } from "./shared/round.ts";
import { address, followLinks } from "./shared/router.ts";
import { followTheme } from "./shared/theme.tsx";

const KataView = lazy(async () => (await import("./kata/kata_view.tsx")).KataView);
const PlayView = lazy(async () => (await import("./play/play_view.tsx")).PlayView);
const PracticeView = lazy(async () => (await import("./practice/practice_view.tsx")).PracticeView);
const DebriefView = lazy(async () => (await import("./practice/debrief_view.tsx")).DebriefView);
const ProgressView = lazy(async () => (await import("./progress/progress_view.tsx")).ProgressView);

function App(): VNode {
  const [, screen, name, view = "", item] = address.value.pathname.split("/")
    .map(decodeURIComponent);
  if (screen === "roadmap") return name ? <TopicView key={name} id={name} /> : <RoadmapView />;
  if (screen === "practice") return name ? <DebriefView /> : <PracticeView />;
  if (screen === "progress") return <ProgressView />;
  if (!name) return <CollectionView />;
  if (view === "play") return <PlayView key={name} name={name} />;
  return <KataView key={name} name={name} view={view} item={item} />;
}

keepToken();
followLinks();
followTheme();
render(<App />, document.body);
followRound();
