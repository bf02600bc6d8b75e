/** The files of a problem package for each judge system. */
import { randomUUID } from "node:crypto";
import type { Statement } from "../../shared/messages/en/statements.ts";
import { LOCALES, type Locale } from "../../shared/messages/locale.ts";
import { formatMarkdownStatement, formatTexStatement } from "./statement.ts";

const TIME_LIMIT_SECONDS = 5;

export interface Problem {
  /** The language of the title and of the programs' messages. */
  locale: Locale;
  getStatement(locale: Locale): Statement;
  /** The first is the sample. */
  tests: readonly { name: string; input: string; answer: string }[];
  /** The source of a Node script that runs this command with `commandArguments` before its own. */
  createProgram(...commandArguments: string[]): string;
}

/** Texts by path. A text that starts with `#!` is executable. */
export type PackageFiles = Record<string, string>;

export const LAYOUTS = {
  // DOMjudge expects `problem.yaml` at the root of a zip, and Hydro a directory for each problem.
  kattis: { createFiles: createKattisFiles, hasZipDirectory: false },
  hydro: { createFiles: createHydroFiles, hasZipDirectory: true },
};

/** The legacy format, which DOMjudge reads too. */
function createKattisFiles({ locale, getStatement, tests, createProgram }: Problem): PackageFiles {
  const statement = getStatement("en");
  // The judge builds every statement, and a Chinese one needs a font that it may lack.
  const statementFiles = [...new Set<Locale>(["en", locale])].map((language) => [
    `problem_statement/problem.${language}.tex`,
    formatTexStatement(getStatement(language)),
  ]);
  // A validator given as source must be C, C++ or Python, so each is a directory with `build` and `run` scripts.
  const createValidator = (directory: string, command: string): PackageFiles => ({
    [`${directory}/legwork/build`]: "#!/bin/sh\ncommand -v node\n",
    [`${directory}/legwork/run`]: '#!/bin/sh\nexec node "$(dirname "$0")/validator.cjs" "$@"\n',
    [`${directory}/legwork/validator.cjs`]: createProgram(command, "--kattis"),
  });
  const testFiles = tests.flatMap(({ name, input, answer }, index) => {
    const path = index === 0 ? "data/sample/1" : `data/secret/${String(index).padStart(2, "0")}-${name}`;
    return [
      [`${path}.in`, input],
      [`${path}.ans`, answer],
    ];
  });
  return {
    "problem.yaml": `name: ${statement.title}
uuid: ${randomUUID()}
author: Legwork
source: After a problem of ${statement.source}
license: permission
rights_owner: Legwork
validation: custom
limits:
  # Kattis multiplies the accepted solution's time, and that solution is far faster than a usual one.
  time_multiplier: 20
  # In kilobytes, enough for the accepted solution.
  code: 1024
`,
    "domjudge-problem.ini": `timelimit = ${TIME_LIMIT_SECONDS}\n`,
    ...Object.fromEntries(statementFiles),
    ...Object.fromEntries(testFiles),
    ...createValidator("input_validators", "validate"),
    ...createValidator("output_validators", "check"),
    "submissions/accepted/legwork.js": createProgram("solve"),
  };
}

function createHydroFiles({ locale, getStatement, tests, createProgram }: Problem): PackageFiles {
  const testFiles = tests.flatMap(({ input, answer }, index) => [
    [`testdata/${index + 1}.in`, input],
    [`testdata/${index + 1}.out`, answer],
  ]);
  const statementFiles = LOCALES.map((language) => [
    `problem_${language}.md`,
    formatMarkdownStatement(getStatement(language), tests[0]),
  ]);
  return {
    "problem.yaml": `title: ${getStatement(locale).title}\n`,
    ...Object.fromEntries(statementFiles),
    "testdata/config.yaml": `time: ${TIME_LIMIT_SECONDS}s
memory: 512m
checker_type: testlib
checker:
  file: checker.js
  lang: js
validator:
  file: validator.js
  lang: js
`,
    ...Object.fromEntries(testFiles),
    "testdata/checker.js": createProgram("check"),
    "testdata/validator.js": createProgram("validate"),
    "std/legwork.js": createProgram("solve"),
  };
}
