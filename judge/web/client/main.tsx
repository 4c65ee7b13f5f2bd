import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CollectionView } from "./collection/collection_view.tsx";
import { KataView } from "./kata/kata_view.tsx";
import { PlayView } from "./play/play_view.tsx";
import { keepToken } from "./shared/api.ts";
import { address, followLinks } from "./shared/router.ts";
import { followTheme } from "./shared/theme.tsx";

function App(): VNode {
  const [, , name, view = ""] = address.value.pathname.split("/").map(decodeURIComponent);
  useLayoutEffect(() => void scrollTo(0, 0), [name]);
  if (!name) return <CollectionView />;
  if (view === "play") return <PlayView key={name} name={name} />;
  return <KataView key={name} name={name} view={view} />;
}

keepToken();
followLinks();
followTheme();
render(<App />, document.body);
