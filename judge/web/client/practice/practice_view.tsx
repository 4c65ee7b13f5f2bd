/** Setting up a timed round. The round itself is at its kata's address. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../../support/errors.ts";
import type { RoundOffer } from "../../study_protocol.ts";
import { DIFFICULTIES } from "../collection/filters.tsx";
import { Attempt } from "../kata/state/attempt.ts";
import { ask, kataPath } from "../shared/api.ts";
import { DifficultyBadge } from "../shared/badges.tsx";
import { Icon } from "../shared/icon.tsx";
import { trackName } from "../shared/paths.ts";
import { Problem } from "../shared/problem.tsx";
import { beginRound, round } from "../shared/round.ts";
import { address, go, setParameter } from "../shared/router.ts";
import { Screen } from "../shared/screen.tsx";
import { useFetched } from "../shared/use_fetched.ts";

const MINUTES_KEY = "judge:minutes";

const PICKS = {
  due: "A review that is due",
  new: "A kata that is new to you",
  tried: "A kata that you left unsolved",
  solved: "A kata that you have solved",
};

export function PracticeView(): VNode {
  const { search } = address.value;
  const open = round.value;
  const { value: offer, problem } =
    useFetched(() => ask<RoundOffer>(`/round/offer${search}`), [search]).value;
  useEffect(() => {
    if (!open) return;
    let isWanted = true;
    // This tab may still hold the earlier attempt, which must not show even for a moment.
    Attempt.of(open.kata, open.language).save()
      .then(() => isWanted && go(kataPath(open.kata), { replace: true }));
    return () => void (isWanted = false);
  }, [open]);
  return (
    <Screen name="practice" title="Practice" problem={problem}>
      {offer && !open && (
        <>
          <header class="heading">
            <h1>Timed round</h1>
            <p class="muted">One question against the clock, with its topic and tags hidden.</p>
          </header>
          <Setup offer={offer} />
          <ul class="muted rules">
            <li>You begin from a fresh starter. Your earlier attempt is kept.</li>
            <li>The clock runs on if you reload or leave the page.</li>
            <li>A solve ends the round. Your time, tries and hints set the next review.</li>
          </ul>
          {offer.hasDebrief && <a href="/practice/debrief">The debrief of your last round</a>}
        </>
      )}
    </Screen>
  );
}

function Setup({ offer }: { offer: RoundOffer }): VNode {
  const { pick, tracks, topics, languages, minutes: { usual, most } } = offer;
  const query = address.value.searchParams;
  const minutes = useSignal(localStorage.getItem(MINUTES_KEY) ?? String(usual));
  const chosenLanguage = useSignal<string>();
  const language = chosenLanguage.value ?? offer.language;
  const problem = useSignal("");
  const begin = (event: Event): void => {
    event.preventDefault();
    localStorage.setItem(MINUTES_KEY, minutes.value);
    beginRound({ ...Object.fromEntries(query), language, minutes: Number(minutes.value) })
      .catch((error) => problem.value = messageOf(error));
  };
  const filter = (key: string, options: string[][]): VNode | false =>
    options.length > 0 && !query.has("kata") && (
      <label>
        {key}
        <select
          value={query.get(key) ?? ""}
          onChange={(event) => setParameter(key, event.currentTarget.value)}
        >
          <option value="">Any</option>
          {options.map(([id, name]) => <option key={id} value={id}>{name}</option>)}
        </select>
      </label>
    );
  return (
    <form class="card padded setup" onSubmit={begin}>
      <div class="pick" role="status">
        <small>{pick?.title ? PICKS[pick.status] : "Up next"}</small>
        <p class="wrapping-row">
          <strong>{pick ? pick.title ?? PICKS[pick.status] : offer.refusal}</strong>
          {pick && <DifficultyBadge difficulty={pick.difficulty} />}
          {query.has("kata") && <a href="/practice">Take any kata</a>}
        </p>
      </div>
      <div class="fields">
        {filter("track", tracks.map((track) => [track, trackName(track)]))}
        {filter("topic", topics.map(({ id, title }) => [id, title]))}
        {filter("difficulty", DIFFICULTIES.map((level) => [level, level]))}
        <label>
          Language
          <select
            value={language}
            onChange={(event) => chosenLanguage.value = event.currentTarget.value}
          >
            {languages.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
          </select>
        </label>
        <label>
          Minutes
          <input
            type="number"
            required
            min={1}
            max={most}
            value={minutes.value}
            onInput={(event) => minutes.value = event.currentTarget.value}
          />
        </label>
        <button type="submit" class="primary" disabled={!pick}>
          <Icon name="timer" /> Start the round
        </button>
      </div>
      <Problem message={problem.value} />
    </form>
  );
}
