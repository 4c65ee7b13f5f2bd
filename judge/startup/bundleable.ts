/** Rewrites the judge's modules so that, bundled in another folder, they do what they did. */
import { dirname } from "node:path";
import tokensOf from "js-tokens";
import { fileUrl } from "../support/files.ts";

const OWN_PLACE = /\bimport\.meta\.(url|dirname|resolve\()|(?<!typeof )\bimport\(/g;
const NOT_CODE = /Comment|String|Template|Regular/;
const quoted = JSON.stringify;

/** `path` is where the module really is, and `registry` the URL of what `registryOf` wrote. */
export function bundleable(
  text: string,
  { path, registry }: { path: string; registry: string },
): string {
  const url = quoted(fileUrl(path));
  const code = Array.from(
    tokensOf(text),
    ({ type, value }) => NOT_CODE.test(type) ? " ".repeat(value.length) : value,
  ).join("");
  const placed = text.replace(OWN_PLACE, (found, what: string | undefined, at: number) => {
    if (!code.startsWith(found, at)) return found;
    if (what === "url") return url;
    if (what === "dirname") return quoted(dirname(path));
    return `${what ? "resolveFrom" : "importFrom"}(${url}, `;
  });
  return `import { importFrom, resolveFrom } from ${quoted(registry)};${placed}`;
}

/**
 * The bundle's entry, through which every module imports by a computed name. `bundled` modules are
 * required, so that each runs only once it is asked for. The others lie beside it.
 */
export function registryOf(root: string, bundled: string[]): string {
  const entries = bundled.map((file) => `${quoted(file)}: () => require(${quoted(`./${file}`)})`);
  return `
    const root = ${quoted(`${fileUrl(root)}/`)};
    export const bundled = { ${entries.join(",")} };
    export function resolveFrom(url, name) {
      return name.startsWith(".") ? new URL(name, url).href : name;
    }
    export async function importFrom(url, name) {
      const source = resolveFrom(url, name);
      const file = source.replace(root, "./");
      // The cache may be emptied under a judge that runs for long.
      return await (bundled[file.slice(2)]?.() ?? import(file).catch(() => import(source)));
    }
    export const main = (options) => bundled["judge/startup/dispatch.ts"]().main(options);`;
}

/** Stands in a bundled module's place, so that the others share its one instance. */
export function standIn(
  file: string,
  { names, registry }: { names: string[]; registry: string },
): string {
  return `import { bundled } from ${quoted(registry)};
    export const { ${names.join(", ")} } = bundled[${quoted(file)}]();`;
}
