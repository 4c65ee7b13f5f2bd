/** All that a call needs beyond its language, as one import that a program never pays for. */
export { formsOf } from "../signature/call_form.ts";
export { callerFor } from "./caller.ts";
export { chooseCallee } from "./choose_callee.ts";
