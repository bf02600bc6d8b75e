/** The routes and schemas are built once, so they hold each summary and description as a serialized message. */
import type { API_MESSAGES, ApiMessage } from "../../shared/messages/en/api.ts";
import { formatMessage } from "../../shared/messages/message.ts";

export function toDescription(message: ApiMessage): string {
  return JSON.stringify(message);
}

/** A copy of the OpenAPI `document` in the language of `messages`. Every description must be from `toDescription`. */
export function formatDescriptions(document: object, messages: typeof API_MESSAGES): object {
  const formatValue = (key: string, value: unknown): unknown =>
    key === "summary" || key === "description" ? formatMessage(messages, JSON.parse(value as string)) : value;
  return JSON.parse(JSON.stringify(document, formatValue));
}
