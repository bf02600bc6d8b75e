/** The command's help text. */
export const HELP_MESSAGES = {
  program: "Provably best answers to Pushing Boxes, The Warehouse, Mysterious Mountain and Sokoban",
  // By Commander's own headings.
  headings: {
    "Usage:": "Usage:",
    "Arguments:": "Arguments:",
    "Options:": "Options:",
    "Global Options:": "Global Options:",
    "Commands:": "Commands:",
  },
  annotated: (description: string, notes: string[]) => `${description} (${notes.join(", ")})`,
  choicesNote: (choices: readonly string[]) => `choices: ${choices.join(", ")}`,
  defaultNote: (value: string) => `default: ${value}`,
  variableNote: (variable: string) => `env: ${variable}`,

  // Several commands
  version: "output the version number",
  help: "display help for command",
  lang: "the language of messages; by default that of LC_ALL, LC_MESSAGES or LANG",
  inputFile: "- or nothing for standard input",
  kindArgument: (kinds: readonly string[]) => kinds.join(", "),
  kind: "override the kind found from the text",
  ties: "strict also demands AcWing's tie order",
  base: "the deployment that links lead to",
  objective: "for Sokoban, what is minimized first (default: pushes)",
  symbols: "a Sokoban alphabet: wall, floor, goal, box, box on goal, player, player on goal",
  size: "the side of a board, or the number of people (default: within the judges' limits)",

  batch: {
    cases: "only these cases, such as 2,5-9,100-",
    json: "print the API's JSON, at the end",
    jsonl: "print a line of JSON for each case",
    sok: "print the levels and solutions as a .sok file",
    jobs: "the most threads to use (default: the number of cores)",
    timeLimit: "for each case",
  },
  solve: {
    summary: "solve a file of cases",
    description:
      "Solve a file of cases, and print each answer as it is found. Exits 0; 1 if a case is undecided; 2 for bad input or an invalid level.",
  },
  optimize: {
    summary: "improve Sokoban solutions",
    description:
      "Improve each level's solution until it is proved optimal or the time limit ends. Ctrl-C keeps the best so far. Exits as solve does.",
    file: "the levels; - for standard input",
    solutions: "the routes to start from (default: those stored in the file, or else a solve's)",
  },
  check: {
    summary: "judge a program's output",
    description:
      "Judge a program's output. Exits 0 accepted, 1 wrong, 2 malformed, 3 if the checker fails; with --kattis, 42 or 43. With ANSWER it is a judge's call: it reads OUTPUT strictly, and follows testlib. With a .sok file alone, it verifies the solutions stored there.",
    files: "ANSWER settles only the cases that Legwork cannot decide in time",
    kattis: "act as a Kattis output validator",
    json: "print the report as JSON on standard output",
    timeLimit: (seconds: number, jurySeconds: number) =>
      `for the whole check (default: ${seconds}, or ${jurySeconds} with the jury's answers)`,
    links: "give links in a judge's call too; a link contains the input",
    ignored: "ignored; testlib's judges pass it",
  },
  generate: {
    summary: "make test input",
    seed: "the same options give the same cases (default: 1)",
    count: (defaultCount: number) => `the number of cases (default: ${defaultCount})`,
    style: "one of those below (default: mixed)",
    styles: (kind: string, minSize: number, maxSize: number) =>
      `Styles for ${kind} (sizes ${minSize} to ${maxSize}):`,
  },
  stress: {
    summary: "find the smallest input that a program gets wrong",
    description:
      "Run a program until it fails, then shrink the case. Exits 1 on a failure, 0 if none is found.",
    program: "a .cpp, .c, .java, .py or .js file, or a command, which is run with no shell",
    input: "shrink this failing input instead of searching",
    style: "only random cases of this style; see legwork generate --help",
    seed: "the same seed gives the same cases",
    timeLimit: "for one case, apart from start-up",
    duration: "how long to look for a failure",
  },
  validate: {
    summary: "verify a test file against the judges' format and limits",
    description:
      "Verify that a test file is in the judges' exact format and limits. Exits 0, or 2 with the location.",
    answer: "also verify the jury's answer file",
    kattis: "act as a Kattis input validator: exit 42 or 43",
  },
  grade: {
    summary: "test a class's programs",
    description: "Run each program on the same tests. Exits 0 if all are accepted, and otherwise 1.",
    programs: "executables, or .cpp, .c, .java, .py or .js files",
    tests: "use its .in files instead of the built-in suite",
    json: "print JSON instead of a table",
    csv: "print CSV instead of a table",
    jobs: "programs tested at once, and threads that solve the tests (default: the number of cores)",
    timeLimit: "for one test file, or one case of the suite",
  },
  package: {
    summary: "write a problem package for a judge",
    kind: "the puzzle",
    format: "the judge system",
    out: "a new directory, or a zip file if it ends in .zip",
  },
  link: {
    summary: "print a puzzle's portable link",
  },
  serve: {
    summary: "run the Worker and the site on this machine",
    port: "on 127.0.0.1; 0 picks a free one",
    persistTo: "where the cache and short links are kept",
  },
};
