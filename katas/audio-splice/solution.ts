// (a − b)² = a² + b² − 2ab. The squares are running sums, and the products at all offsets are one
// convolution, by the fast Fourier transform. O(n log n) time and O(n) space.
export function mismatches(track: number[], clip: number[]): number[] {
  const products = convolve(track, clip.toReversed());
  const squaresBefore = [0];
  track.forEach((sample, i) => squaresBefore.push(squaresBefore[i] + sample * sample));
  const clipSquares = clip.reduce((total, sample) => total + sample * sample, 0);
  return squaresBefore.slice(clip.length).map((squares, offset) =>
    squares - squaresBefore[offset] + clipSquares - 2 * products[offset + clip.length - 1]
  );
}

/** Terms past the end wrap round, but only onto offsets where the clip sticks out. */
function convolve(long: number[], short: number[]): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(long.length));
  const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
  real.set(long);
  imaginary.set(short);
  // The imaginary part of (long + i · short)² is twice their product.
  transform(real, imaginary);
  real.forEach((x, k) => {
    real[k] = x * x - imaginary[k] * imaginary[k];
    imaginary[k] *= 2 * x;
  });
  // With the two parts swapped, the transform is its own inverse, times the size.
  transform(imaginary, real);
  return imaginary.map((twice) => Math.round(twice / size / 2));
}

function transform(real: Float64Array, imaginary: Float64Array): void {
  const size = real.length;
  const reversed = [0];
  for (let bit = size >> 1; bit; bit >>= 1) reversed.forEach((low) => reversed.push(low | bit));
  for (const part of [real, imaginary]) part.set(part.map((_, i) => part[reversed[i]]));
  for (let half = 1; half < size; half *= 2) {
    const cos = new Float64Array(half).map((_, k) => Math.cos(Math.PI * k / half));
    const sin = new Float64Array(half).map((_, k) => Math.sin(Math.PI * k / half));
    for (let start = 0; start < size; start += 2 * half) {
      for (let k = 0; k < half; k++) {
        const even = start + k;
        const odd = even + half;
        const x = real[odd] * cos[k] - imaginary[odd] * sin[k];
        const y = real[odd] * sin[k] + imaginary[odd] * cos[k];
        real[odd] = real[even] - x;
        imaginary[odd] = imaginary[even] - y;
        real[even] += x;
        imaginary[even] += y;
      }
    }
  }
}
