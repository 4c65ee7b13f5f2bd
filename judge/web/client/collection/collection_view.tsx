/** The home page: what to do today, and every kata. */
import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { aliasIndex } from "../../../kata/aliases.ts";
import { counted } from "../../../support/text.ts";
import type { Home } from "../../study_protocol.ts";
import { ask } from "../shared/api.ts";
import { KataRow } from "../shared/kata_row.tsx";
import { topicPath } from "../shared/paths.ts";
import { debriefWaits } from "../shared/round.ts";
import { address } from "../shared/router.ts";
import { Screen, Warnings } from "../shared/screen.tsx";
import { useFetched } from "../shared/use_fetched.ts";
import { filtered, Filters } from "./filters.tsx";
import { isSolved, Today } from "./today.tsx";

export function CollectionView(): VNode {
  const { value, problem } = useFetched(() => ask<Home>("/katas"), [debriefWaits.value]).value;
  return (
    <Screen name="collection" problem={problem}>
      {value && (
        <>
          <Today home={value} />
          <Warnings warnings={value.warnings} />
          <AllKatas home={value} />
        </>
      )}
    </Screen>
  );
}

function AllKatas({ home }: { home: Home }): VNode {
  const query = address.value.searchParams;
  const shown = filtered(home, query);
  const words = query.get("q");
  // Enter opens the kata that is named in full, wherever it stands among those that fit.
  const [first = shown[0]] = words ? aliasIndex(shown)(words) : [];
  const sections = [...Map.groupBy(shown, ({ topic }) => topic)];
  // The first frame lays out only the topics in sight. A scroll position needs every height.
  const isFirstFrame = useSignal(!history.state?.scroll);
  useEffect(() => void (isFirstFrame.value = false), []);
  const classes = useComputed(() => `card topics ${isFirstFrame.value ? "in-sight-only" : ""}`);
  return (
    <>
      <Filters katas={home.katas} first={first} />
      <div class={classes}>
        {sections.map(([id, katas]) => (
          <section key={id} style={{ "--rows": katas.length }}>
            {(id || sections.length > 1) && (
              <header class="row topic">
                <h2>
                  {id
                    ? (
                      <a href={topicPath(id)}>
                        {home.topics.find((each) => each.id === id)!.title}
                      </a>
                    )
                    : "Other"}
                </h2>
                <small>{katas.filter(isSolved).length}/{katas.length}</small>
              </header>
            )}
            <ul class="kata-list">
              {katas.map((kata) => <KataRow key={kata.name} kata={kata} />)}
            </ul>
          </section>
        ))}
        {shown.length === 0 && (
          <p class="empty">
            No kata fits. <a href="/">Show them all</a>
          </p>
        )}
      </div>
      <p class="count muted" role="status">{counted(shown.length, "kata")}</p>
    </>
  );
}
