import { type Attributes, label } from "@judge";

export const WIDTH = 900;
export const MARGIN = 16;
export const COLOURS = {
  "driving": "#c5cad3",
  "earned": "#009e73",
  "in time": "#e69f00",
  "late": "#d55e00",
  "stuck at red": "#7b2d8b",
  "traffic": "#27408b",
};

export function figure(number: number): string {
  return String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function heading(text: string, y: number): string {
  return label(text, { x: MARGIN, y, "font-size": 14, "font-weight": 600, fill: "#222" });
}

export function small(text: string, attributes: Attributes): string {
  return label(text, { "font-size": 12, fill: "#555", ...attributes });
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
