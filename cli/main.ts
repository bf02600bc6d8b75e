import { inspect } from "node:util";
import { Command, CommanderError, Option } from "commander";
import { version } from "../package.json";
import { LOCALES } from "../shared/messages/locale.ts";
import { formatError, InputError } from "../shared/services/input-error.ts";
import { HELP_CONFIGURATION, translateParserError } from "./commander-text.ts";
import { EXIT_CODES } from "./exit-codes.ts";
import { detectLocale, getMessages, selectLocale } from "./messages.ts";
import { printError } from "./terminal.ts";

/** In the order of the help text. */
const COMMAND_LOADERS: Record<string, () => Promise<(program: Command) => void>> = {
  solve: async () => (await import("./commands/solve.ts")).registerSolveCommand,
  optimize: async () => (await import("./commands/optimize.ts")).registerOptimizeCommand,
  check: async () => (await import("./commands/check.ts")).registerCheckCommand,
  generate: async () => (await import("./commands/generate.ts")).registerGenerateCommand,
  stress: async () => (await import("./commands/stress.ts")).registerStressCommand,
  validate: async () => (await import("./commands/validate.ts")).registerValidateCommand,
  grade: async () => (await import("./commands/grade.ts")).registerGradeCommand,
  package: async () => (await import("./commands/package.ts")).registerPackageCommand,
  link: async () => (await import("./commands/link.ts")).registerLinkCommand,
  serve: async () => (await import("./commands/serve.ts")).registerServeCommand,
};

selectLocale(detectLocale(process.argv.slice(2), process.env));
const { help } = getMessages();
const program = new Command("legwork")
  .description(help.program)
  .version(version, "-V, --version", help.version)
  .addOption(new Option("--lang <language>", help.lang).choices(LOCALES))
  .helpOption("-h, --help", help.help)
  .helpCommand("help [command]", help.help)
  .configureHelp(HELP_CONFIGURATION)
  .configureOutput({ outputError: (text) => printError(translateParserError(text)) })
  .exitOverride();

/** Loads only the command that `argv` names, or all of them for the help text or a suggestion. */
async function runProgram(argv: readonly string[]): Promise<void> {
  const names = Object.hasOwn(COMMAND_LOADERS, argv[2]) ? [argv[2]] : Object.keys(COMMAND_LOADERS);
  for (const name of names) (await COMMAND_LOADERS[name]())(program);
  await program.parseAsync(argv);
}

/** The command's one error handler: it converts each error to a message and an exit code. */
function handleError(thrown: unknown): void {
  const error = formatError(thrown, getMessages().input);
  // A judge would read exit code 2 from a checker as the contestant's presentation error.
  const badInputCode =
    (program.args[0] ?? process.argv[2]) === "check" ? EXIT_CODES.internalError : EXIT_CODES.badInput;
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT_CODES.success : badInputCode;
    return;
  }
  const isSystemError = error instanceof Error && "syscall" in error;
  if (error instanceof InputError) printError(error.message);
  else printError(isSystemError ? getMessages().command.systemError(error.message) : inspect(error));
  process.exitCode = error instanceof InputError || isSystemError ? badInputCode : EXIT_CODES.internalError;
}

runProgram(process.argv).catch(handleError);
