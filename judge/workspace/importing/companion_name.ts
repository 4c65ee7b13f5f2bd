import { slugOf } from "./slug.ts";

/** Parts of an address that every problem of a site has. */
const FILLER =
  /^(problem(s|set)?|contests?|tasks?|show|view|description|statement)$|\.(php|aspx)$/i;
const DOMAIN_FILLER = /^(ac|co|com|edu|net|org)$/;

interface Naming {
  name: string;
  group: string;
  url: string;
  languages?: { java: { taskClass: string } } | null;
}

/** A kata's name for a problem: from its title, or if that is in another script, from its source. */
export function stemOf({ name, group, url, languages }: Naming): string {
  // The extension's class name has Cyrillic spelled in Latin letters.
  const latin = /\p{Script=Cyrillic}/u.test(name) ? languages?.java.taskClass : undefined;
  const own = slugOf(latin?.replace(/(?=[A-Z])/g, " ") ?? "") || slugOf(name);
  // Of "A. 西瓜", only the letter in the contest is left.
  const isLost = own === "" || (/(?!\p{Script=Latin})\p{L}/u.test(name) && !/[a-z]{2}/.test(own));
  return (isLost ? fromAddress(url) || slugOf(`${group} ${own}`) : own) || "problem";
}

/** The site, and the end of the path: `codeforces-4-a`. */
function fromAddress(url: string): string {
  const address = URL.parse(url);
  if (!address?.hostname) return "";
  const site = address.hostname.split(".").slice(0, -1)
    .findLast((part) => !DOMAIN_FILLER.test(part));
  const path = address.pathname.split("/").filter((part) => !FILLER.test(part))
    .map((part) => slugOf(part.replace(/%\w\w|\.html?$/g, " "))).filter(Boolean);
  const numbers = [...address.searchParams.values()].filter((value) => /^\d+$/.test(value));
  const parts = [...path, ...numbers].slice(-2);
  return parts.length > 0 ? slugOf([site, ...parts].join(" ")) : "";
}
