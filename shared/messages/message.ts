/** A section of a catalog: for each message id, a function of the message's parameters. */
type Section = Record<string, (parameters: never) => unknown>;

/** The messages of a section as plain data: an `id`, and the parameters that its function takes. */
export type MessageOf<Messages extends Section> = {
  [Id in keyof Messages]: { id: Id } & (Parameters<Messages[Id]> extends [infer Values] ? Values : unknown);
}[keyof Messages];

export function formatMessage<Messages extends Section>(
  messages: Messages,
  message: NoInfer<MessageOf<Messages>>,
): ReturnType<Messages[keyof Messages]> {
  return messages[message.id](message as never) as ReturnType<Messages[keyof Messages]>;
}

/**
 * The type of a translated catalog, whose own inferred type is `Translated`. A function with fewer parameters is
 * assignable to one with more, so the constraint, which compares in the other direction, rejects an omitted parameter.
 */
export type Translation<Source extends Translated, Translated> = Source;
