/** The address is the state of what is shown, so every view can be reloaded and linked to. */
import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

export function go(to: string, { replace = false } = {}): void {
  const url = new URL(to, location.href);
  if (replace || url.href === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  address.value = url;
}

/** Makes plain links to other views change the view without loading the page again. */
export function followLinks(): void {
  address.value = new URL(location.href);
  addEventListener("popstate", () => address.value = new URL(location.href));
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || event.defaultPrevented || link.target || link.hash) return;
    if (link.hasAttribute("download") || !link.href.startsWith(`${location.origin}/`)) return;
    event.preventDefault();
    go(link.href);
  });
}
