import type { CommandCatalog } from "../en/command-catalog.ts";
import type { Translation } from "../message.ts";
import { CHINESE } from "./catalog.ts";
import { COMMAND_MESSAGES } from "./command.ts";
import { HELP_MESSAGES } from "./help.ts";
import { PROGRAM_MESSAGES } from "./programs.ts";
import { STRESS_MESSAGES } from "./stress.ts";

const SECTIONS = {
  ...CHINESE,
  command: COMMAND_MESSAGES,
  help: HELP_MESSAGES,
  programs: PROGRAM_MESSAGES,
  stress: STRESS_MESSAGES,
};

export const COMMAND_CATALOG: Translation<CommandCatalog, typeof SECTIONS> = SECTIONS;
