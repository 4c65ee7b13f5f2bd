import { codeOnly } from "../common/code_only.ts";
import type { Tracing } from "../language.ts";
import { stage } from "./stager.ts";
import { SYNTAX } from "./syntax.ts";
import { instrument } from "./trace/instrument.ts";

export const tracing: Tracing = {
  codeOnly: (text) => codeOnly(text, SYNTAX),
  async stage(source, { recording, ...options }) {
    const { text, ...layout } = instrument(source);
    const [recorder, given] = [
      import.meta.resolve("./trace/recorder.ts"),
      { ...layout, recording, isCall: source.callee !== undefined },
    ].map((each) => JSON.stringify(each));
    const module = `import { startRecording } from ${recorder};\nstartRecording(${given});`;
    const staging = await stage({ ...source, text }, {
      ...options,
      recorder: { module, file: recording.file },
    });
    // The source itself has been checked.
    return { ...staging, syntaxCheck: undefined };
  },
};
