import type { Statement } from "../../shared/messages/en/statements.ts";

/**
 * Kattis's class runs on LuaLaTeX with no CJK font, and a statement has no preamble in which to load a package. So the
 * statement selects the fonts itself, and allows a line break after each CJK character unless punctuation follows.
 * plasTeX, which makes the HTML, needs neither.
 */
const CJK_SETUP = String.raw`\ifplastex\else
\setmainfont{Noto Serif CJK SC}
\setsansfont{Noto Sans CJK SC}
\directlua{luatexbase.add_to_callback("pre_linebreak_filter", function(head)
  for glyph in node.traverse_glyph(head) do
    local following = glyph.next and node.is_glyph(glyph.next)
    if glyph.char > 0x3000 and not (glyph.char == 0xFF08) and following and following >= 0x4E00 and following < 0xA000 then
      local glue = node.new("glue")
      glue.stretch = 65536
      node.insert_after(head, glyph, glue)
    end
  end
  return head
end, "cjk-line-breaks")}
\fi`;

/** A Kattis statement. The judge appends the samples. */
export function formatTexStatement(statement: Statement): string {
  const blocks = listBlocks(statement, (heading) => `\\section*{${heading}}`).map((block) =>
    block.replace(/`(.*?)`/g, (_, code: string) => `\\texttt{${code.replaceAll("#", "\\#")}}`),
  );
  const setup = /\p{sc=Han}/u.test(statement.title) ? [CJK_SETUP] : [];
  return `${[...setup, `\\problemname{${statement.title}}`, ...blocks].join("\n\n")}\n`;
}

/** A Hydro statement. Hydro shows code blocks labelled `input1` and `output1` as the sample. */
export function formatMarkdownStatement(
  statement: Statement,
  sample: { input: string; answer: string },
): string {
  const blocks = listBlocks(statement, (heading) => `## ${heading}`);
  const fence = "```";
  return `${[...blocks, `${fence}input1\n${sample.input}${fence}`, `${fence}output1\n${sample.answer}${fence}`].join("\n\n")}\n`;
}

function listBlocks(
  { headings, task, input, output }: Statement,
  formatHeading: (heading: string) => string,
): string[] {
  return [...task, formatHeading(headings.input), ...input, formatHeading(headings.output), ...output];
}
