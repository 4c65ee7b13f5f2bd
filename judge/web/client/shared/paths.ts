/** Addresses and names that several screens link by. */

const TRACK_NAMES = new Map([["short", "Blind 75"]]);

export function trackName(track: string): string {
  return TRACK_NAMES.get(track) ?? track[0].toUpperCase() + track.slice(1).replaceAll("-", " ");
}

export function topicPath(id: string, track?: string | null): string {
  return `/roadmap/${encodeURIComponent(id)}${trackQuery(track)}`;
}

export function trackQuery(track?: string | null): string {
  return track ? `?${new URLSearchParams({ track })}` : "";
}

export function roundPath(kata: string): string {
  return `/practice?${new URLSearchParams({ kata })}`;
}
