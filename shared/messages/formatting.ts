/** Formatting that is the same in every locale. */
const MAX_QUOTE_LENGTH = 30;

/** Replaces the control characters in a user's text with escapes, so that it cannot control a terminal. */
export function escapeControlCharacters(text: string): string {
  return text.replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

export function truncateText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** A user's text, truncated and escaped for use in a sentence. */
export function formatQuote(text: string): string {
  return `"${escapeControlCharacters(truncateText(text, MAX_QUOTE_LENGTH))}"`;
}

/** Adds thousands separators. `toLocaleString` would add 10 ms to the command's start-up. */
export function formatInteger(integer: number): string {
  return String(integer).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Seconds below a minute, then minutes and seconds, then hours and minutes. `units` are in that ascending order. */
export function formatDuration(durationMs: number, units: readonly string[], fractionDigits: number): string {
  const seconds = Math.round(durationMs / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${(durationMs / 1000).toFixed(fractionDigits)} ${units[0]}`;
  return minutes < 60
    ? `${minutes} ${units[1]} ${seconds % 60} ${units[0]}`
    : `${Math.floor(minutes / 60)} ${units[2]} ${minutes % 60} ${units[1]}`;
}

/** "U+00A0". */
export function formatCodePoint(codePoint: number): string {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** A route in a sentence is truncated to this length. */
export const MAX_ROUTE_LENGTH = 200;

export function formatRoute(route: string): string {
  return truncateText(route, MAX_ROUTE_LENGTH);
}
