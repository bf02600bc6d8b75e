/** Reads a JSON or form body. Its separators are counted first, because each parsed value is an allocation. */
import { decodeBody, getBodyType, getTypeParameter, readBody } from "./body.ts";
import type { AppContext } from "./context.ts";
import { RequestError } from "./request-error.ts";

export type Fields = Record<string, unknown>;

const MAX_FIELD_COUNT = 100;
/** Bounds the header lines and parameters of one multipart field. */
const MAX_PART_HEADER_LENGTH = 4096;
const [PLUS, SPACE] = new TextEncoder().encode("+ ");
const BYTE_DECODER = new TextDecoder("latin1");

/** An uploaded file is decoded to text. Records `format` and `lang`, so that they also apply to an error response. */
export async function readFields(context: AppContext): Promise<Fields> {
  const request = context.req.raw;
  const contentType = request.headers.get("Content-Type");
  const body = await readBody(request);
  const fields =
    getBodyType(request) === "application/json"
      ? parseJsonFields(decodeBody(body, contentType))
      : await parseFormFields(body, request);
  context.set("bodyFields", { format: fields.format, lang: fields.lang });
  return fields;
}

function parseJsonFields(text: string): Fields {
  if (!/^\s*\{/.test(text)) throw new RequestError("bad-option", { id: "notJsonObject" });
  assertFieldCount(countJsonValues(text));
  try {
    return JSON.parse(text);
  } catch {
    throw new RequestError("bad-option", { id: "malformedJson" });
  }
}

/** An upper bound on the nested values: each follows a comma or an opening bracket that is outside a string. */
function countJsonValues(text: string): number {
  let valueCount = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && (character === "," || character === "[" || character === "{")) valueCount++;
  }
  return valueCount;
}

async function parseFormFields(body: Uint8Array<ArrayBuffer>, request: Request): Promise<Fields> {
  const { headers } = request;
  if (getBodyType(request) === "multipart/form-data") {
    assertPartsWithinLimits(body, getTypeParameter(headers.get("Content-Type"), "boundary") ?? "");
  } else {
    assertFieldCount(BYTE_DECODER.decode(body).split("&", MAX_FIELD_COUNT + 1).length);
    // Some form parsers allocate a string for each plus sign, but none for a literal space.
    for (let index = 0; index < body.length; index++) if (body[index] === PLUS) body[index] = SPACE;
  }
  const form = await new Response(body, { headers }).formData().catch(failAsMalformedForm);
  const fields = new Map<string, string>();
  for (const [name, value] of form) {
    const isText = typeof value === "string";
    fields.set(name, isText ? value : decodeBody(new Uint8Array(await value.arrayBuffer()), value.type));
  }
  return Object.fromEntries(fields);
}

function assertPartsWithinLimits(body: Uint8Array, boundary: string): void {
  // The first segment is the preamble, and the last one follows the closing delimiter.
  const segments = BYTE_DECODER.decode(body).split(`--${boundary}`, MAX_FIELD_COUNT + 3);
  assertFieldCount(segments.length - 2);
  const hasBoundedHeader = (part: string): boolean =>
    part.length <= MAX_PART_HEADER_LENGTH || /\n\r?\n/.test(part.slice(0, MAX_PART_HEADER_LENGTH));
  if (!segments.slice(1).every(hasBoundedHeader)) failAsMalformedForm();
}

function assertFieldCount(fieldCount: number): void {
  if (fieldCount > MAX_FIELD_COUNT) {
    throw new RequestError("too-large", { id: "tooManyFields", maxFieldCount: MAX_FIELD_COUNT });
  }
}

function failAsMalformedForm(): never {
  throw new RequestError("bad-option", { id: "malformedForm" });
}
