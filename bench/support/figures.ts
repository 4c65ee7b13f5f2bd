/** Each measures something, and says what it found. */
export type Benchmarks = Record<string, () => Promise<string>>;

export function ms(time: number): string {
  return `${Math.round(time)} ms`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(1)} times`;
}
