// TLE: Even two searches of the text for each position take quadratic time.
export function keystrokes(text: string): number[] {
  let end = 0;
  return Array.from(text, (_, position) => {
    end = Math.max(end, position + 1);
    while (end <= text.length && text.indexOf(text.slice(position, end)) < position) end++;
    return end > text.length ? -1 : end - position;
  });
}
