import type { Catalog } from "../catalog.ts";
import type { Translation } from "../message.ts";
import { BUG_MESSAGES, CHECK_MESSAGES } from "./checker.ts";
import { STYLE_MESSAGES } from "./generator.ts";
import { INPUT_MESSAGES } from "./input.ts";
import { RULE_MESSAGES } from "./rules.ts";
import { STATEMENT_MESSAGES } from "./statements.ts";
import { VALIDATION_MESSAGES } from "./validation.ts";

const SECTIONS = {
  input: INPUT_MESSAGES,
  rules: RULE_MESSAGES,
  checks: CHECK_MESSAGES,
  bugs: BUG_MESSAGES,
  styles: STYLE_MESSAGES,
  validation: VALIDATION_MESSAGES,
  statements: STATEMENT_MESSAGES,
};

export const CHINESE: Translation<Catalog, typeof SECTIONS> = SECTIONS;
