/** The judge's cache. It is a relative path if XDG_CACHE_HOME is. */
export function cacheFolder(variable: (name: string) => string | undefined): string {
  return `${variable("XDG_CACHE_HOME") || usersCache(variable)}/kata-judge`;
}

function usersCache(variable: (name: string) => string | undefined): string {
  const home = variable("HOME");
  if (!home) return `${variable("TMPDIR") || "/tmp"}/cache-${Deno.uid()}`;
  return `${home}/${Deno.build.os === "darwin" ? "Library/Caches" : ".cache"}`;
}
