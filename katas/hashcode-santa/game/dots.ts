/// <reference lib="dom" />
import type { Scene } from "./scene.ts";

/** Paints dots in one colour at a time, over a background that it lays first. */
export interface Brush {
  dip(colour: string, alpha: number): void;
  dot(x: number, y: number, radius: number): void;
  finish(): void;
}

export function roundBrush({ context, camera, palette }: Scene): Brush {
  context.fillStyle = palette.panel;
  context.fillRect(0, 0, camera.width, camera.height);
  return {
    dip: (fillStyle, globalAlpha) => Object.assign(context, { fillStyle, globalAlpha }),
    dot(x, y, radius) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
    finish: () => context.globalAlpha = 1,
  };
}

const images = new WeakMap<HTMLCanvasElement, ImageData>();

/** Writes square dots straight into the pixels, since 10,000 canvas calls take a whole frame. */
export function pixelBrush({ context, camera, palette }: Scene): Brush {
  const { canvas, canvas: { width, height } } = context;
  let image = images.get(canvas);
  if (image?.width !== width || image.height !== height) {
    images.set(canvas, image = new ImageData(width, height));
  }
  const density = width / camera.width;
  const background = channelsOf(palette.panel);
  const pixels = new Uint32Array(image.data.buffer).fill(pack(background));
  let ink = 0;
  return {
    dip(colour, alpha) {
      ink = pack(channelsOf(colour).map((own, at) => alpha * own + (1 - alpha) * background[at]));
    },
    dot(x, y, radius) {
      const side = Math.round(1.6 * radius * density);
      const left = Math.round(x * density - side / 2);
      const top = Math.round(y * density - side / 2);
      for (let row = Math.max(0, top); row < Math.min(height, top + side); row++) {
        for (let column = Math.max(0, left); column < Math.min(width, left + side); column++) {
          pixels[row * width + column] = ink;
        }
      }
    },
    finish: () => context.putImageData(image, 0, 0),
  };
}

/** Of a colour written as #rrggbb, as the page's are. */
function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function pack(channels: number[]): number {
  return new Uint32Array(Uint8ClampedArray.of(...channels, 255).buffer)[0];
}
