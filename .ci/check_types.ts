/** Type-checks all source code and no test. What runs in a browser has a config of its own. */
const BROWSER = /^judge\/web\/client\/|^katas\/[^/]+\/(play\.ts|game\/|explorer\/)/;

function sourcesIn(folder: string): string[] {
  return Array.from(Deno.readDirSync(folder)).flatMap(({ name, isDirectory }) => {
    if (isDirectory) return name === "node_modules" ? [] : sourcesIn(`${folder}/${name}`);
    return /(?<!_test)\.tsx?$/.test(name) ? [`${folder}/${name}`] : [];
  });
}

const sources = ["judge", "katas", "bench", ".ci"].flatMap(sourcesIn);
for (
  const [config, inBrowser] of [["deno.json", false], ["judge/web/client/deno.json", true]] as const
) {
  const args = [
    "check",
    "--quiet",
    "--config",
    config,
    ...sources.filter((path) => BROWSER.test(path) === inBrowser),
  ];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
