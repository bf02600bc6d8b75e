/** Commander's own text is English and has no catalog, so this replaces its help headings, notes and errors. */
import type { Argument, HelpConfiguration, Option } from "commander";
import { measureWidth, wrapToWidth } from "../shared/messages/text-width.ts";
import { getMessages } from "./messages.ts";

/** A narrower column is not wrapped. */
const MIN_WRAP_WIDTH = 30;

export const HELP_CONFIGURATION: HelpConfiguration = {
  showGlobalOptions: true,
  minWidthToWrap: MIN_WRAP_WIDTH,
  styleTitle: (title) => (getMessages().help.headings as Record<string, string>)[title] ?? title,
  optionDescription: describeParameter,
  argumentDescription: describeParameter,
  displayWidth: (text) => measureWidth(text),
  boxWrap: (text, width) => (width < MIN_WRAP_WIDTH ? text : wrapToWidth(text, width)),
};

function describeParameter(parameter: Option | Argument): string {
  const { help } = getMessages();
  const { description, argChoices, defaultValue, envVar } = parameter as Option;
  const notes = [
    argChoices && help.choicesNote(argChoices),
    defaultValue !== undefined && help.defaultNote(String(defaultValue)),
    envVar && help.variableNote(envVar),
  ].flatMap((note) => note || []);
  return notes.length > 0 ? help.annotated(description, notes) : description;
}

/** Commander passes on only the text of an error, so each pattern captures the parameters of one message. */
export function translateParserError(text: string): string {
  const { command } = getMessages();
  const formats: [RegExp, (...parameters: string[]) => string][] = [
    [/^unknown command '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s, command.unknownCommand],
    [/^unknown option '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s, command.unknownOption],
    [/^missing required argument '(.*)'$/, command.missingArgument],
    [/^required option '(.*)' not specified$/, command.missingOption],
    [/^option '([^']*)' argument missing$/, command.missingOptionValue],
    [/^option '([^']*)' cannot be used with option '(.*)'$/, command.conflictingOptions],
    [/^too many arguments for '(\w+)'\. Expected (\d+) arguments? but got (\d+)\.$/, command.excessArguments],
    [/^option '([^']*)' argument '(.*)' is invalid\. (.*)$/s, command.invalidOption],
    [/^option '[^']*' value '(.*)' from env '(\w+)' is invalid\. (.*)$/s, command.invalidVariable],
    [/^command-argument value '(.*)' is invalid for argument '(\w+)'\. (.*)$/s, command.invalidArgument],
  ];
  const message = text
    .replace(/^error: |\n$/g, "")
    .replace(/Allowed choices are ([\w, ]*)\.$/, (_, choices) => command.expectedChoice(choices.split(", ")));
  for (const [pattern, formatError] of formats) {
    const match = pattern.exec(message);
    if (match) return formatError(...match.slice(1));
  }
  return message;
}
