/**
 * The English catalog defines the message types, so another locale that lacks a message or a parameter is a type
 * error. A page imports only the sections that it needs.
 */
import { BUG_MESSAGES, CHECK_MESSAGES } from "./en/checker.ts";
import { STYLE_MESSAGES } from "./en/generator.ts";
import { INPUT_MESSAGES } from "./en/input.ts";
import { RULE_MESSAGES } from "./en/rules.ts";
import { STATEMENT_MESSAGES } from "./en/statements.ts";
import { VALIDATION_MESSAGES } from "./en/validation.ts";
import type { MessageOf } from "./message.ts";

export const ENGLISH = {
  input: INPUT_MESSAGES,
  rules: RULE_MESSAGES,
  checks: CHECK_MESSAGES,
  bugs: BUG_MESSAGES,
  styles: STYLE_MESSAGES,
  validation: VALIDATION_MESSAGES,
  statements: STATEMENT_MESSAGES,
};

export type Catalog = typeof ENGLISH;
export type InputMessage = MessageOf<Catalog["input"]>;
export type IllegalMove = MessageOf<Catalog["rules"]>;
export type CheckMessage = MessageOf<Catalog["checks"]>;
export type BugDescription = MessageOf<Catalog["bugs"]>;
export type ValidationMessage = MessageOf<Catalog["validation"]>;
export type StatementId = MessageOf<Catalog["statements"]>;
export type StyleDescription = MessageOf<Catalog["styles"]>;
