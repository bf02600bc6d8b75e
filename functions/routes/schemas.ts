/** The request and response schemas, from which both validation and the OpenAPI document are derived. */
import { z } from "@hono/zod-openapi";
import { REQUEST_LIMITS } from "../../shared/core/limits.ts";
import { OBJECTIVES } from "../../shared/core/outcome.ts";
import { LOCALES } from "../../shared/messages/locale.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { DEFAULT_CASE_COUNT, listStyleNames, MIXED_STYLE } from "../../shared/services/generate.ts";
import { toDescription } from "./descriptions.ts";

const STYLES_BY_KIND = KINDS.map((kind): [string, string[]] => [kind, listStyleNames(kind)]);

const Kind = z.enum(KINDS);
const Integer = z.coerce.number().int();
const OptionalInteger = z.int().optional();
const OptionalString = z.string().optional();
const OptionalBoolean = z.boolean().optional();
const Verdict = z.enum(["accepted", "wrong", "malformed", "undecided"]);
const Status = z.enum(["solved", "impossible", "undecided", "invalid"]);

const STORE_DESCRIPTION = toDescription({ id: "store" });
const Store = z.enum(["true", "false"]);

export const LanguageQuery = z.object({
  lang: z
    .enum(LOCALES)
    .optional()
    .describe(toDescription({ id: "lang" })),
});

const FormatQuery = LanguageQuery.extend({
  format: z
    .enum(["text", "json", "html"])
    .optional()
    .describe(toDescription({ id: "format" })),
});

const CommonQuery = FormatQuery.extend({
  store: Store.optional().describe(STORE_DESCRIPTION),
  objective: z
    .enum(OBJECTIVES)
    .optional()
    .describe(toDescription({ id: "objective" })),
});

export const SolveQuery = CommonQuery.extend({
  kind: Kind.optional().describe(toDescription({ id: "kind" })),
  symbols: OptionalString.describe(toDescription({ id: "symbols" })),
  link: z
    .enum(["short"])
    .optional()
    .describe(toDescription({ id: "link" })),
});

export const CheckQuery = SolveQuery.extend({
  ties: z
    .enum(["any", "strict"])
    .optional()
    .describe(toDescription({ id: "ties" })),
});

export const LinkQuery = CommonQuery.extend({
  case: Integer.min(1)
    .optional()
    .describe(toDescription({ id: "linkCase" })),
  step: Integer.min(0)
    .optional()
    .describe(toDescription({ id: "linkStep" })),
  route: OptionalString.describe(toDescription({ id: "linkRoute" })),
});

export const GenerateQuery = FormatQuery.extend({
  kind: Kind.describe(toDescription({ id: "generatedKind" })),
  seed: Integer.min(0)
    .optional()
    .describe(toDescription({ id: "seed" })),
  count: Integer.min(1)
    .max(REQUEST_LIMITS.maxCaseCount)
    .optional()
    .describe(toDescription({ id: "count", defaultCount: DEFAULT_CASE_COUNT })),
  size: Integer.min(1)
    .optional()
    .describe(toDescription({ id: "size" })),
  style: OptionalString.describe(
    toDescription({ id: "style", defaultStyle: MIXED_STYLE, stylesByKind: STYLES_BY_KIND }),
  ),
});

export const SolveBody = z.strictObject({
  input: z.string().meta({ description: toDescription({ id: "input" }), example: "1 4\nSB.T\n0 0\n" }),
  ...SolveQuery.shape,
  store: z.union([Store, z.boolean()]).optional().describe(STORE_DESCRIPTION),
});

export const CheckBody = SolveBody.extend({
  output: z
    .string()
    .meta({ description: toDescription({ id: "submittedOutput" }), example: "Maze #1\nEE\n\n" }),
  ties: CheckQuery.shape.ties,
});

export const FormBody = SolveBody.partial({ input: true }).extend({
  file: OptionalString.describe(toDescription({ id: "file" })),
});

const CaseError = z.object({
  code: z.string(),
  line: OptionalInteger,
  column: OptionalInteger,
  detail: z.string(),
});

const Climber = z.object({
  peak: z.int().describe(toDescription({ id: "peak" })),
  foot: z.int().describe(toDescription({ id: "foot" })),
  time: z.number(),
});

const LowerBounds = z.object({ pushes: z.int(), moves: z.int() });

const CaseResult = defineComponent("CaseResult", {
  status: Status.describe(toDescription({ id: "status" })),
  error: CaseError.optional().describe(toDescription({ id: "caseError" })),
  route: OptionalString.describe(toDescription({ id: "route" })),
  pushes: OptionalInteger.describe(toDescription({ id: "pushCount" })),
  moves: OptionalInteger.describe(toDescription({ id: "moveCount" })),
  steps: OptionalInteger.describe(toDescription({ id: "stepCount" })),
  time: z
    .number()
    .optional()
    .describe(toDescription({ id: "time" })),
  climbers: z
    .array(Climber)
    .optional()
    .describe(toDescription({ id: "climbers" })),
  optimal: OptionalBoolean.describe(toDescription({ id: "optimal" })),
  lowerBounds: LowerBounds.optional().describe(toDescription({ id: "lowerBounds" })),
  title: OptionalString.describe(toDescription({ id: "title" })),
});

export const SolveResponse = defineComponent("SolveReply", {
  id: z.string().describe(toDescription({ id: "puzzleId" })),
  kind: Kind,
  permalink: z
    .string()
    .nullable()
    .describe(toDescription({ id: "permalink" })),
  cached: z.boolean(),
  output: z.string().describe(toDescription({ id: "output" })),
  cases: z.array(CaseResult),
});

const CaseVerdict = defineComponent("CaseVerdict", {
  verdict: Verdict,
  reason: z.string(),
  found: OptionalString.describe(toDescription({ id: "submittedAnswer" })),
  line: OptionalInteger.describe(toDescription({ id: "answerLine" })),
  expected: z.string().describe(toDescription({ id: "expectedAnswer" })),
  route: OptionalString.describe(toDescription({ id: "submittedRoute" })),
  step: OptionalInteger.describe(toDescription({ id: "wrongStep" })),
  continuation: OptionalString.describe(toDescription({ id: "continuation" })),
  link: OptionalString.describe(toDescription({ id: "failureLink" })),
  ourFailure: OptionalBoolean.describe(toDescription({ id: "ourFailure" })),
});

export const CheckResponse = defineComponent("CheckReply", {
  verdict: Verdict,
  cause: OptionalString.describe(toDescription({ id: "cause" })),
  cases: z.array(CaseVerdict),
});

export const Problem = defineComponent("Problem", {
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string().describe(toDescription({ id: "errorDetail" })),
  code: OptionalString.describe(toDescription({ id: "errorCode" })),
  case: OptionalInteger,
  line: OptionalInteger.describe(toDescription({ id: "errorLine" })),
  column: OptionalInteger,
  found: OptionalString,
  expected: OptionalString,
});

/** An object schema that the OpenAPI document lists under `id`, and references wherever it is used. */
function defineComponent<Shape extends z.ZodRawShape>(id: string, shape: Shape): z.ZodObject<Shape> {
  return z.object(shape).meta({ id });
}
