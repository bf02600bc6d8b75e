import { ENGLISH } from "../catalog.ts";
import { COMMAND_MESSAGES } from "./command.ts";
import { HELP_MESSAGES } from "./help.ts";
import { PROGRAM_MESSAGES } from "./programs.ts";
import { STRESS_MESSAGES } from "./stress.ts";

export const COMMAND_CATALOG = {
  ...ENGLISH,
  command: COMMAND_MESSAGES,
  help: HELP_MESSAGES,
  programs: PROGRAM_MESSAGES,
  stress: STRESS_MESSAGES,
};

export type CommandCatalog = typeof COMMAND_CATALOG;
