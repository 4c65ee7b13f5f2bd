import type { ValidateArgs } from "@judge";
import { readRoom } from "./room.ts";

export function validate({ input, group }: ValidateArgs): void {
  readRoom(input, group);
}
