// Each string follows its length and a mark, so the reader jumps over it without looking inside.
// O(n) time and space, for n characters in all.
export class Codec {
  encode(strs: string[]): string {
    return strs.map((text) => `${text.length}#${text}`).join("");
  }

  decode(s: string): string[] {
    const strs: string[] = [];
    let at = 0;
    while (at < s.length) {
      const mark = s.indexOf("#", at);
      const end = mark + 1 + Number(s.slice(at, mark));
      strs.push(s.slice(mark + 1, end));
      at = end;
    }
    return strs;
  }
}
