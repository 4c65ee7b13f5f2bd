import { defineCommand, JSON_FLAG, SANDBOX_FLAG } from "../cli/command.ts";
import { FOR_EDITS, openBuildSession } from "../cli/open_build_session.ts";
import { print, printJson, remark } from "../report/output.ts";
import { startServer } from "../web/server.ts";
import { kataFolders } from "../workspace/collection.ts";

/** Fixed, because a browser keeps a page's storage, such as a game in progress, by port. */
const USUAL_PORT = 5282;

export const command = defineCommand({
  usage: "serve",
  about: "Serves the web page on this machine, and prints its address.",
  flags: {
    port: { value: "N", range: [0, 65535], help: `by default ${USUAL_PORT}; 0 picks a free one` },
    ...SANDBOX_FLAG,
    ...JSON_FLAG,
  },
  async run({ flags, context }) {
    // A missing collection is reported here rather than on the page.
    kataFolders(context);
    await using _builds = openBuildSession({ flags, context }, FOR_EDITS);
    const { url, stopped } = await startServer(context, {
      port: flags.port ?? USUAL_PORT,
      onBuild: () => remark("Building the page. This happens once."),
    });
    if (flags.json) printJson({ url });
    else {
      print(url);
      remark("Open that address, and keep it to yourself: it can run code as you. Ctrl-C stops.");
    }
    await stopped;
  },
});
