// Backtracks over all ways to give the kept commands and the next one hotkeys. Exponential time.
export function keptCommands(commands: string[]): number[] {
  const fits = (names: string[], taken: string[]): boolean => {
    if (taken.length === names.length) return true;
    const letters = [...names[taken.length]];
    const hotkeys = new Set(
      letters.flatMap((second, j) => letters.slice(0, j).map((first) => first + second)),
    );
    return [...hotkeys].some((hotkey) =>
      !taken.includes(hotkey) && fits(names, [...taken, hotkey])
    );
  };
  const kept: number[] = [];
  for (const command of commands.keys()) {
    if (fits([...kept, command].map((each) => commands[each]), [])) kept.push(command);
  }
  return kept;
}
