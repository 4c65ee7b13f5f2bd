// Types one more letter until the search lands on the position. O(n³) time.
export function keystrokes(text: string): number[] {
  return Array.from(text, (_, position) => {
    for (let end = position + 1; end <= text.length; end++) {
      if (text.indexOf(text.slice(position, end)) === position) return end - position;
    }
    return -1;
  });
}
