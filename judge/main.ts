import { runJudge } from "./startup/run_judge.ts";

Deno.exit(await runJudge());
