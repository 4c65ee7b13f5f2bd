// TLE: Growing a new window from every start takes quadratic time. Its end never has to move back.
export function minWindow(s: string, t: string): string {
  const counts = new Int32Array(128);
  for (const letter of t) counts[letter.charCodeAt(0)]++;
  let shortest = "";
  for (let start = 0; start < s.length; start++) {
    const wanted = counts.slice();
    let [end, missing] = [start, t.length];
    while (end < s.length && missing > 0) if (wanted[s.charCodeAt(end++)]-- > 0) missing--;
    if (missing === 0 && (shortest === "" || end - start < shortest.length)) {
      shortest = s.slice(start, end);
    }
  }
  return shortest;
}
