// WA: A comma separates the strings, but it can also occur inside them.
export class Codec {
  encode(strs: string[]): string {
    return strs.join(",");
  }

  decode(s: string): string[] {
    return s.split(",");
  }
}
