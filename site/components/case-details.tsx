import { useMemo } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { formatCaseOutput } from "../../shared/services/report.ts";
import { Excerpt, InlineMarkdown } from "../../shared/ui/components/text.tsx";
import type { PageProps } from "./props.ts";

export function CaseDetails({ session: { file, outcomes }, navigation: { caseIndex } }: PageProps) {
  const { rules, format } = VIEW_MESSAGES.guides[file.kind];
  const input = useMemo(() => serializeCases({ ...file, cases: [file.cases[caseIndex]] }), [file, caseIndex]);
  const output = useMemo(() => formatCaseOutput(file, caseIndex, outcomes[caseIndex]), [outcomes, caseIndex]);
  return (
    <div class="card">
      <details>
        <summary>{ANSWER_MESSAGES.rules}</summary>
        <p>{rules}</p>
        <p class="quiet">
          <InlineMarkdown text={format} />
        </p>
      </details>
      <details>
        <summary>{ANSWER_MESSAGES.inputAndOutput}</summary>
        <Excerpt label={VIEW_MESSAGES.caseInput} messages={VIEW_MESSAGES} text={input} />
        <Excerpt label={VIEW_MESSAGES.caseOutput} messages={VIEW_MESSAGES} text={output} />
      </details>
    </div>
  );
}
