/** The lines that surround a puzzle copied from a judge's page, a blog or a chat. */
type Boilerplate = "code-fence" | "input-heading" | "output-heading";

const MAX_HEADING_LENGTH = 80;
/** Rejects most lines with one test. */
const KEYWORD = /put|输|```|~~~/i;
const CODE_FENCE = /^(`{3,}|~{3,})[\w+-]*$/;
const MARKUP = /[\s#*_:=>[\]【】()-]|\d|copy|复制/gi;
const INPUT_HEADING =
  /^((sample|example|test)?input(sample|example|data)?|(样例|示例)?输入(样例|示例|数据)?)$/i;
const OUTPUT_HEADING =
  /^((sample|example|test|expected)?output(sample|example|data|for(the)?sampleinput)?|(样例|示例)?输出(样例|示例|数据)?)$/i;
// The letters of the grids do not count. U+FFFD stands for the letters of a file that is not in UTF-8.
const WORD = /[acdf-ru-z\xc0-\uffff]\S*[a-z\xc0-\uffff]/i;

export function classifyBoilerplate(line: string): Boilerplate | undefined {
  if (!KEYWORD.test(line)) return undefined;
  const trimmed = line.trim();
  if (trimmed.length > MAX_HEADING_LENGTH) return undefined;
  if (CODE_FENCE.test(trimmed)) return "code-fence";
  const words = trimmed.replace(MARKUP, "");
  if (INPUT_HEADING.test(words)) return "input-heading";
  return OUTPUT_HEADING.test(words) ? "output-heading" : undefined;
}

/** Whether `line` contains words in any language, which no size line or grid row does. */
export function isProse(line: string): boolean {
  return !/^\s*[\d.]/.test(line) && WORD.test(line.slice(0, MAX_HEADING_LENGTH));
}
