// Bipartite matching of commands to hotkeys: a command is kept if an augmenting path starts at it.
// O(K² d + n d) time and O(K + n d) space, for K = 676 hotkeys and at most d = 28 a command.
export function keptCommands(commands: string[]): number[] {
  const options = commands.map(hotkeysOf);
  const owners = new Map<string, number>();
  const tried = new Set<string>();
  const place = (command: number): boolean =>
    options[command].some((hotkey) => {
      if (tried.has(hotkey)) return false;
      tried.add(hotkey);
      if (owners.has(hotkey) && !place(owners.get(hotkey)!)) return false;
      owners.set(hotkey, command);
      return true;
    });
  return [...commands.keys()].filter((command) => {
    const isKept = place(command);
    // A search that fails changes nothing, so its dead ends are still dead.
    if (isKept) tried.clear();
    return isKept;
  });
}

function hotkeysOf(name: string): string[] {
  return [...name].flatMap((first, i) => Array.from(name.slice(i + 1), (second) => first + second));
}
