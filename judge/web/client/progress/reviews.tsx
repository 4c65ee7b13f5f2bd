import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { ProgressPage } from "../../study_protocol.ts";
import { dateAhead, dayInWords, daysAhead } from "../shared/dates.ts";
import { roundPath } from "../shared/paths.ts";

const REVIEWS_AT_FIRST = 6;
const FORECAST_DAYS = 14;

export function Reviews({ reviews }: Pick<ProgressPage, "reviews">): VNode {
  const showsAll = useSignal(false);
  const overdue = reviews.filter(({ dueAt }) => dueAt <= Date.now()).length;
  const shown = showsAll.value ? reviews : reviews.slice(0, Math.max(REVIEWS_AT_FIRST, overdue));
  return (
    <section class="card padded" aria-label="Coming reviews">
      <h2>Coming reviews</h2>
      {reviews.length === 0
        ? <p class="empty muted">A kata that you solve comes back here for review.</p>
        : (
          <>
            <Forecast reviews={reviews} />
            <ul class="plain reviews">
              {shown.map(({ name, title, dueAt }, at) => (
                <li key={name}>
                  <a href={roundPath(name)}>{title}</a>
                  <small class={at < overdue ? "overdue" : ""}>
                    {at < overdue ? "due now" : dayInWords(dueAt)}
                  </small>
                </li>
              ))}
            </ul>
          </>
        )}
      {(showsAll.value || shown.length < reviews.length) && (
        <button
          type="button"
          onClick={() => showsAll.value = !showsAll.value}
        >
          {showsAll.value ? "Show fewer" : `Show all ${reviews.length}`}
        </button>
      )}
    </section>
  );
}

/** How many reviews fall on each coming day. Today has those that are overdue too. */
function Forecast({ reviews }: Pick<ProgressPage, "reviews">): VNode {
  const onDay = Map.groupBy(reviews, ({ dueAt }) => Math.max(0, daysAhead(dueAt)));
  const counts = Array.from({ length: FORECAST_DAYS }, (_, day) => onDay.get(day)?.length ?? 0);
  const most = Math.max(1, ...counts);
  const weekday = (day: number): string =>
    dateAhead(day).toLocaleDateString(undefined, { weekday: "narrow" });
  return (
    <div class="forecast" role="img" aria-label={`Reviews a day from today: ${counts.join(", ")}.`}>
      {counts.map((count, day) => (
        <div key={day}>
          <small>{count || ""}</small>
          <i style={{ "--share": count / most }} />
          <small>{weekday(day)}</small>
        </div>
      ))}
    </div>
  );
}
