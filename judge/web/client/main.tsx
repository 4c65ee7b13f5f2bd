import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { keepToken } from "./api.ts";
import { CollectionView } from "./collection.tsx";
import { KataView } from "./kata.tsx";
import { PlayView } from "./play.tsx";
import { address, followLinks } from "./router.ts";
import { followTheme } from "./theme.tsx";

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
