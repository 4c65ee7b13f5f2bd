import { basename } from "node:path";
import { findAid } from "../../build/aid.ts";
import type { SourceKind } from "../../build/staging.ts";
import { archiveOptions, jdkOf } from "./jdk.ts";

/** Starts each case's JVM from the class archive. */
export const archivedStart: SourceKind["quickStart"] = async (java, context) => {
  const jdk = basename(java) === "java" && await jdkOf(java, context);
  const aid = jdk && await findAid(jdk.aid, context, { onlyLook: true });
  return aid ? { options: archiveOptions(aid, context), read: [aid] } : undefined;
};
