import type { z } from "@hono/zod-openapi";
import type { RequestMessage, RequestValue } from "../../shared/messages/en/requests.ts";
import type { AppContext } from "./context.ts";
import { RequestError } from "./request-error.ts";

type Values = Record<string, unknown>;

/** Takes the first value of a repeated parameter. Throws `RequestError`. */
export function validateQuery<Schema extends z.ZodObject>(
  schema: Schema,
  { req }: AppContext,
): z.output<Schema> {
  return validateValues(schema, req.query(), "parameter");
}

/** Validates `fields`, and returns them merged over `query`. A `store=false` in the query is never overridden. */
export function validateFields<Schema extends z.ZodObject>(
  schema: Schema,
  fields: Values,
  query: Values,
): z.output<Schema> {
  const unknownName = Object.keys(fields).find((name) => !Object.hasOwn(schema.shape, name));
  if (unknownName !== undefined) {
    throw new RequestError("bad-option", {
      id: "unknownField",
      name: unknownName,
      names: Object.keys(schema.shape),
    });
  }
  const values = validateValues(schema, fields, "field");
  return { ...query, ...values, ...(query.store === "false" && { store: "false" }) } as z.output<Schema>;
}

/** Throws `RequestError` for the first issue. */
function validateValues<Schema extends z.ZodObject>(
  schema: Schema,
  values: Values,
  source: RequestValue["source"],
): z.output<Schema> {
  const result = schema.safeParse(omitEmptyValues(schema, values));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const value = { source, name: String(issue.path[0]) };
  throw new RequestError(
    "bad-option",
    values[value.name] === undefined ? { id: "missingValue", ...value } : describeIssue(issue, value),
  );
}

/** A union is described by its first member. */
function describeIssue(issue: z.core.$ZodIssue, value: RequestValue): RequestMessage {
  switch (issue.code) {
    case "invalid_union":
      return describeIssue(issue.errors[0][0], value);
    case "invalid_value":
      return { id: "unknownValue", ...value, choices: issue.values.map(String) };
    case "too_small":
      return { id: "valueTooSmall", ...value, minimum: Number(issue.minimum) };
    case "too_big":
      return { id: "valueTooLarge", ...value, maximum: Number(issue.maximum) };
    default:
      return {
        id: "wrongType",
        ...value,
        type: "expected" in issue && issue.expected === "string" ? "string" : "integer",
      };
  }
}

/** Deletes the optional values that are empty strings, which is how a form submits a blank control. */
function omitEmptyValues({ shape }: z.ZodObject, values: Values): Values {
  for (const name in shape) if (values[name] === "" && shape[name].isOptional()) delete values[name];
  return values;
}
