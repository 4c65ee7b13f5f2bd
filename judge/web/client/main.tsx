import { render, type VNode } from "preact";
import { keepToken } from "./api.ts";
import { TopBar } from "./frame.tsx";
import { PlayView } from "./play.tsx";
import { address, followLinks } from "./router.ts";
import { followTheme } from "./theme.tsx";

function App(): VNode {
  const [, , name, view] = address.value.pathname.split("/").map(decodeURIComponent);
  return view === "play" ? <PlayView key={name} name={name} /> : <TopBar />;
}

keepToken();
followLinks();
followTheme();
render(<App />, document.body);
