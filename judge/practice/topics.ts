/** The topics of the path. Each is a file in `lessons/`, which docs/practice.md describes. */
import { join } from "node:path";
import { ROOT } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { entriesOf, MIB, readText } from "../support/files.ts";

export interface Topic {
  id: string;
  title: string;
  /** The ids of the topics to learn first. */
  buildsOn: string[];
  /** In Markdown, from its title on. A topic that only katas name has none. */
  lesson: string | null;
}

const LESSON = /^\s*---[ \t]*\n([^]*?)\n---\s+(# +(.+)[^]*)/;

/** In learning order. A broken lesson is told to `warn`, and hides no other. */
export function readTopics(
  { folder = join(ROOT, "lessons"), warn }: { folder?: string; warn?(message: string): void } = {},
): Topic[] {
  const topics = entriesOf(folder).filter(({ name }) => name.endsWith(".md")).flatMap((file) => {
    try {
      return [readTopic(file.name.slice(0, -3), file.path)];
    } catch (error) {
      if (!(error instanceof KataError)) throw error;
      warn?.(error.message);
      return [];
    }
  });
  return topics.sort((a, b) => a.order - b.order || (a.topic.id < b.topic.id ? -1 : 1))
    .map(({ topic }) => topic);
}

function readTopic(id: string, path: string): { order: number; topic: Topic } {
  const [, head = "", lesson, title] = readText(path, MIB).match(LESSON) ?? [];
  const order = head.match(/^order:[ \t]*(\d+)[ \t]*$/m)?.[1];
  if (order === undefined) {
    throw new KataError(
      path,
      'it must begin with "order: NUMBER" between lines of ---, and a title.',
    );
  }
  const buildsOn = head.match(/^buildsOn:(.*)/m)?.[1].match(/[\w-]+/g) ?? [];
  return { order: Number(order), topic: { id, title: title.trim(), buildsOn, lesson } };
}
