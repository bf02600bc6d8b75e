import { LANGUAGE_TAGS, LOCALES, type Locale } from "../../shared/messages/locale.ts";
import { CATALOGS } from "../messages.ts";

/** A page with neither has no switch, since it cannot be opened again. */
export interface LanguageSwitchTarget {
  /** The address that opens the page again. */
  returnUrl?: string;
  /** The form that the switch submits instead, so that its values are kept. */
  formId?: string;
}

/** A button for each other language, labelled in that language. It needs no script. */
export function LanguageSwitch({ locale, returnUrl, formId }: LanguageSwitchTarget & { locale: Locale }) {
  const buttons = LOCALES.filter((other) => other !== locale).map((other) => (
    <button
      type="submit"
      class="language"
      form={formId}
      formaction={`/language?lang=${other}`}
      lang={LANGUAGE_TAGS[other]}
    >
      {CATALOGS[other].pages.languageName}
    </button>
  ));
  // Enter in a field presses the form's first submit button, which must not be the switch.
  if (formId) return <>{[<input type="submit" form={formId} hidden />, buttons]}</>;
  return returnUrl ? (
    <form method="post">
      <input type="hidden" name="next" value={returnUrl} />
      {buttons}
    </form>
  ) : null;
}
