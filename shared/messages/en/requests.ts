import { formatInteger, formatQuote } from "../formatting.ts";
import type { MessageOf } from "../message.ts";
import { formatCount } from "./phrases.ts";

const JSON_ADVICE = 'send {"input": "…"}, or the bare text under another content type';
const TYPE_NAMES = { integer: "an integer", string: "a string" };

/** A field of the body, or a parameter of the query. */
export type RequestValue = { source: "field" | "parameter"; name: string };

function formatInvalidValue({ source, name }: RequestValue, expectation: string): string {
  return `The ${source} "${name}" is not valid; expected ${expectation}.`;
}

export const REASON_PHRASES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  413: "Content Too Large",
  429: "Too Many Requests",
  500: "Internal Server Error",
  503: "Service Unavailable",
};

/** The Worker's errors, apart from those in a puzzle's text. */
export const REQUEST_MESSAGES = {
  unknownPath: () => "There is nothing at this address.",
  wrongMethod: ({ path, method }: { path: string; method: string }) => `Call ${path} with ${method}.`,
  internalError: () => "Something went wrong on our side.",
  rateLimited: ({ seconds }: { seconds: number }) =>
    `Too many long searches from this address; try again in ${seconds} seconds, or run legwork on your own machine.`,

  // The body
  incompleteBody: () => "The upload broke off before its end.",
  bodyTooLarge: ({ maxBytes }: { maxBytes: number }) =>
    `A request holds at most ${formatInteger(maxBytes)} bytes; the legwork command has no such limit.`,
  tooManyFields: ({ maxFieldCount }: { maxFieldCount: number }) =>
    `A request's body holds at most ${maxFieldCount} fields or values.`,
  notJsonObject: () => `The body is not valid JSON for an object, so "input" is missing; ${JSON_ADVICE}.`,
  malformedJson: () => `The body is not valid JSON; ${JSON_ADVICE}.`,
  malformedForm: () => "The body is not a form; send JSON, or multipart fields as curl -F does.",

  // Options
  unknownField: ({ name, names }: { name: string; names: string[] }) =>
    `The field ${formatQuote(name)} is unknown; the fields are ${names.join(", ")}.`,
  missingValue: ({ source, name }: RequestValue) => `The ${source} "${name}" is missing.`,
  unknownValue: (value: RequestValue & { choices: string[] }) =>
    formatInvalidValue(value, value.choices.join(" or ")),
  wrongType: (value: RequestValue & { type: keyof typeof TYPE_NAMES }) =>
    formatInvalidValue(value, TYPE_NAMES[value.type]),
  valueTooSmall: (value: RequestValue & { minimum: number }) =>
    formatInvalidValue(value, `at least ${formatInteger(value.minimum)}`),
  valueTooLarge: (value: RequestValue & { maximum: number }) =>
    formatInvalidValue(value, `at most ${formatInteger(value.maximum)}`),
  conflictingStorageOptions: () => "Store nothing and Make a short link exclude each other; untick one.",
  generatedTextTooLarge: ({ caseCount }: { caseCount: number }) =>
    `One request has room for only ${formatCount(caseCount, "such case")}; the legwork command has no such limit.`,

  // Links
  caseOutOfRange: ({ caseNumber, caseCount }: { caseNumber: number; caseCount: number }) =>
    `There is no case ${caseNumber}: this link has ${formatCount(caseCount, "case")}.`,
  replayTooLong: ({ moveCount }: { moveCount: number }) =>
    `Replaying ${formatInteger(moveCount)} moves exceeds this server's budget; open the link without its step.`,
  missingRecord: () =>
    "No puzzle is stored under this link; if the link is new, it may take a minute to reach you.",
  corruptRecord: () =>
    "This link's stored puzzle is damaged; asking for the same puzzle's short link again restores it.",
  storeUnavailable: () => "The store of short links cannot be reached; try again in a minute.",
};

export type RequestMessage = MessageOf<typeof REQUEST_MESSAGES>;
