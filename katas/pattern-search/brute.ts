/** Cuts a piece out of the song at every place, and compares it with the phrase. */
export function solution(song: string, phrase: string): number {
  return [...song].filter((_, start) => song.slice(start, start + phrase.length) === phrase).length;
}
