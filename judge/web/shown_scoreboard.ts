/** A scoreboard as the page shows it. */
export interface ShownScoreboard {
  scenarios: string[];
  /** The user's bests, and then the contest's standings. */
  columns: { label: string; scores: string[]; total: string }[];
  rank?: string;
  nextStep?: string;
  source?: string;
  /** Present while there are official inputs to fetch. */
  fetchCommand?: string;
}
