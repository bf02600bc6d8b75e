import type { ErrorCode } from "../../shared/core/diagnostic.ts";
import type { REASON_PHRASES, RequestMessage } from "../../shared/messages/en/requests.ts";

export type ErrorStatus = keyof typeof REASON_PHRASES;

/** An error that the error handler formats in the request's language. An `ErrorCode` implies its status. */
export class RequestError extends Error {
  override readonly name = "RequestError";

  constructor(
    readonly codeOrStatus: ErrorCode | ErrorStatus,
    readonly detail: RequestMessage,
  ) {
    super(detail.id);
  }
}
