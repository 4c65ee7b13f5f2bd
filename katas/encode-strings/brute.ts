// Leaves the work to JSON. O(n) time.
export class Codec {
  encode(strs: string[]): string {
    return JSON.stringify(strs);
  }

  decode(s: string): string[] {
    return JSON.parse(s);
  }
}
