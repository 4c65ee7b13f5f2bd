// WA: The text is split at every #, but a # can also occur inside a string.
export class Codec {
  encode(strs: string[]): string {
    return strs.join("#");
  }

  decode(s: string): string[] {
    return s.split("#");
  }
}
