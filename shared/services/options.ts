import { DiagnosticError } from "../core/diagnostic.ts";

/** For each option's name, whether a value is valid. */
export type OptionValidators<Options> = Record<keyof Options, (value: unknown) => boolean>;

/** Throws `DiagnosticError` for an unknown name or an invalid value. An undefined value counts as omitted. */
export function assertValidOptions(
  options: object,
  validators: Record<string, (value: unknown) => boolean>,
): void {
  for (const [option, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(validators, option)) {
      throw new DiagnosticError({
        code: "bad-option",
        message: { id: "unknownOption", option, options: Object.keys(validators) },
      });
    }
    if (!validators[option](value)) {
      throw new DiagnosticError({
        code: "bad-option",
        message: { id: "invalidOptionValue", option, value: String(value) },
      });
    }
  }
}
