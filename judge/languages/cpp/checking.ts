export { checking } from "../c/checking.ts";
