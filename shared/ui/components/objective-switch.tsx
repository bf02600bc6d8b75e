import { OBJECTIVES, type Objective } from "../../core/outcome.ts";
import type { ViewMessages } from "../../messages/en/view.ts";

type ObjectiveSwitchProps = {
  objective?: Objective;
  onSelect?(objective: Objective): void;
  messages: ViewMessages;
};

/** Without `onSelect`, the buttons submit their form. */
export function ObjectiveSwitch({ objective = OBJECTIVES[0], onSelect, messages }: ObjectiveSwitchProps) {
  return (
    <fieldset class="row objective" aria-label={messages.objective}>
      {OBJECTIVES.map((value) => (
        <button
          type={onSelect ? "button" : "submit"}
          name="objective"
          value={value}
          aria-pressed={String(value === objective)}
          onClick={onSelect && (() => onSelect(value))}
        >
          {messages.objectives[value]}
        </button>
      ))}
    </fieldset>
  );
}
