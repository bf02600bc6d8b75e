/**
 * Shell commands that are safe to paste. An interactive shell's line editor acts on control characters and, outside
 * a UTF-8 locale, on bytes above 127; its history expansion acts on `!` and `^`. A user's text has those as escapes.
 */
import { OBJECTIVES } from "../core/outcome.ts";

const UNSAFE_CHARACTER = /[^\n -~]|[!^]/;
/** The characters that are not literal in `$'…'` or in a quoted `printf` format, and the unsafe ones. */
const ESCAPED_CHARACTER = /[^ -~]|[!^'%\\]/gu;
/** Overrides the encoding that an XML declaration in the text names. */
const UTF8_HEADER = "-H 'Content-Type: text/plain; charset=utf-8'";

export interface SolveOptions {
  kind?: string;
  symbols?: string;
  objective?: string;
  shouldStore: boolean;
  shouldShortenLink?: boolean;
  format?: "json";
}

/** The path and query of a request to solve. Blank options and defaults are omitted. */
function formatSolvePath(options: SolveOptions): string {
  const { kind, symbols, shouldStore, shouldShortenLink, format } = options;
  const objective = options.objective === OBJECTIVES[0] ? undefined : options.objective;
  const storage = shouldStore ? { link: shouldShortenLink ? "short" : "" } : { store: "false" };
  const entries = Object.entries({ format, kind, symbols, objective, ...storage }).flatMap(([name, value]) =>
    value ? [[name, value]] : [],
  );
  return entries.length > 0 ? `/api/solve?${new URLSearchParams(entries)}` : "/api/solve";
}

/** The shell command that is equivalent to submitting the form. `source` is pasted text or a file's name. */
export function formatCurlCommand(
  baseUrl: string,
  options: SolveOptions,
  source: { text: string } | { name: string },
): string {
  const path = formatSolvePath(options);
  const url = path.includes("?") ? `"${baseUrl}${path}"` : baseUrl + path;
  if ("name" in source) return `curl -sS --data-binary @${quoteFileName(source.name)} ${url}`;
  const { text } = source;
  if (UNSAFE_CHARACTER.test(text)) {
    const format = text.split("\n").map(escapeBytes).join("\n");
    return `printf -- '${format}' | curl -sS ${UTF8_HEADER} --data-binary @- ${url}`;
  }
  let delimiter = "END";
  while (text.includes(delimiter)) delimiter += "_";
  return `curl -sS --data-binary @- ${url} <<'${delimiter}'\n${text.replace(/\n$/, "")}\n${delimiter}`;
}

function quoteFileName(name: string): string {
  // To curl, `@-` is standard input.
  if (name === "-") return "./-";
  if (/^[\w.-]+$/.test(name)) return name;
  const escapedName = escapeBytes(name);
  return escapedName === name ? `'${name}'` : `$'${escapedName}'`;
}

/** Replaces each `ESCAPED_CHARACTER` with the octal escapes of its UTF-8 bytes. */
function escapeBytes(text: string): string {
  const encoder = new TextEncoder();
  return text.replace(ESCAPED_CHARACTER, (character) =>
    Array.from(encoder.encode(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join(""),
  );
}
