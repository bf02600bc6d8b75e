/** The page's HTTP requests. Every error that they throw has a message for the user. */
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { getInitialOutcome, type Outcome } from "../../shared/core/outcome.ts";
import type { Locale } from "../../shared/messages/locale.ts";
import { addLinkQuery } from "../../shared/services/link-query.ts";
import { applyObjective, type PuzzleFile, serializeCases } from "../../shared/services/puzzle-file.ts";
import type { HydrationData } from "../../shared/ui/hydration.ts";
import { getLinkPath, type PuzzleSession } from "./session.ts";

/** Defined by the build. */
declare const PAGE_LOCALE: Locale;

/** For a request that the user cannot cancel. */
const TIMEOUT_SECONDS = 60;

export type StorageOptions = { shouldStore: boolean; shouldShortenLink: boolean };
type SolveResponse = { permalink?: string; cases: Outcome[] };
type LinkSource = Pick<HydrationData, "store" | "objective"> & { link: string };

/** Requests the page's own language, which may not be that of the cookie or of `Accept-Language`. */
export function addLanguage(url: string): string {
  return `${url}${url.includes("?") ? "&" : "?"}lang=${PAGE_LOCALE}`;
}

/** Returns the body of a successful response. */
async function sendRequest(url: string, options?: RequestInit): Promise<string> {
  const signal = options?.signal ?? AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const rejectWith = (message: string) => (): never => {
    const hasTimedOut = signal.reason?.name === "TimeoutError";
    throw new Error(hasTimedOut ? ANSWER_MESSAGES.serverTimeout(TIMEOUT_SECONDS) : message);
  };
  const response = await fetch(addLanguage(url), { ...options, signal }).catch(
    rejectWith(ANSWER_MESSAGES.serverUnreachable),
  );
  if (response.ok) return response.text().catch(rejectWith(ANSWER_MESSAGES.truncatedResponse));
  const problemDetails = await response.json().catch(() => undefined);
  throw new Error(problemDetails?.detail ?? ANSWER_MESSAGES.serverError(response.status));
}

/** The returned `permalink` has no query. */
export async function postPuzzle(
  file: PuzzleFile,
  options: StorageOptions,
  signal?: AbortSignal,
): Promise<SolveResponse> {
  // The canonical text is in the standard alphabet, so it needs no `symbols`.
  const query = new URLSearchParams({ format: "json", kind: file.kind });
  if (file.objective) query.set("objective", file.objective);
  if (!options.shouldStore) query.set("store", "false");
  else if (options.shouldShortenLink) query.set("link", "short");
  const body = await sendRequest(`/api/solve?${query}`, {
    method: "POST",
    body: serializeCases(file),
    signal,
  });
  try {
    const { permalink, cases } = JSON.parse(body);
    return { permalink: permalink?.split("?")[0], cases };
  } catch {
    throw new Error(ANSWER_MESSAGES.malformedResponse);
  }
}

export function isShortLink(link?: string): link is string {
  return link !== undefined && getLinkPath(link).startsWith("/s/");
}

export async function createShortLink(file: PuzzleFile): Promise<string> {
  const { permalink } = await postPuzzle(file, { shouldStore: true, shouldShortenLink: true });
  if (isShortLink(permalink)) return permalink;
  throw new Error(VIEW_MESSAGES.shortLinkRefused);
}

/** The server's outcomes for the session's file. It makes no short link. */
export async function fetchOutcomes({ file, link, shouldStore }: PuzzleSession): Promise<Outcome[]> {
  if (!link) return (await postPuzzle(file, { shouldStore: false, shouldShortenLink: false })).cases;
  return JSON.parse(await fetchLink({ link, store: shouldStore, objective: file.objective }, "json")).cases;
}

/** Fetches what `data` omits. Returns undefined if the puzzle's text is unavailable. */
export async function hydrateSession(data: HydrationData): Promise<PuzzleSession | undefined> {
  const { kind, objective, link, store: shouldStore } = data;
  const fetchText = async (extension: string): Promise<string | undefined> =>
    link && fetchLink({ ...data, link }, extension).catch(() => undefined);
  const fetchCases = async (): Promise<readonly unknown[] | undefined> => {
    const [text, { parsePuzzle }] = await Promise.all([
      fetchText("in"),
      import("../../shared/services/parse.ts"),
    ]);
    return text === undefined ? undefined : parsePuzzle(text, { kind }).cases;
  };
  const [cases, json] = await Promise.all([data.cases ?? fetchCases(), !data.outcomes && fetchText("json")]);
  if (!cases) return undefined;
  const file = applyObjective({ kind, cases }, objective);
  const outcomes = json ? (JSON.parse(json) as SolveResponse).cases : data.outcomes;
  return { file, shouldStore, link, outcomes: outcomes ?? file.cases.map(getInitialOutcome) };
}

function fetchLink({ link, store, objective }: LinkSource, extension: string): Promise<string> {
  return sendRequest(addLinkQuery(`${getLinkPath(link)}.${extension}`, { objective }, store));
}
