import type { MessageOf } from "../message.ts";

const EXTENSIONS =
  "End it with `.in` for the canonical input, `.out` for the judge's output, `.json` for JSON, or `.svg` or `.png` for a picture.";

/** The summaries and descriptions of the OpenAPI document. Text between backticks is code. */
export const API_MESSAGES = {
  // Operations
  service: () => "Provably best answers to Pushing Boxes, The Warehouse, Mysterious Mountain and Sokoban",
  solveSummary: () => "Solve a file of cases",
  solve: () =>
    "The body is the puzzle's text under any content type, or JSON, or multipart fields. Every parameter is also a field.",
  checkSummary: () => "Judge a program's output",
  check: () =>
    "Gives a verdict and a reason for each case. Any best route passes unless `ties=strict`. The input is stored only for `link=short`. Every parameter is also a field.",
  generateSummary: () => "Make test input",
  generate: () => "Judge-format input, in styles aimed at real bugs.",
  portableLinkSummary: () => "Open a portable link",
  portableLink: () => `The link carries the puzzle, so it opens on any deployment. ${EXTENSIONS}`,
  shortLinkSummary: () => "Open a short link",
  shortLink: () => `The puzzle is kept under its hash, with no expiry. ${EXTENSIONS}`,
  formSummary: () => "The form's target",
  form: () => "An error in the text gives the form again, with the text kept and the error marked.",
  healthSummary: () => "See that the service is up",
  documentSummary: () => "This description",

  // Responses
  answerResponse: () => "As text, exactly the judge's output.",
  checkResponse: () => "The verdicts, whatever they are.",
  generateResponse: () => "The input.",
  formResponse: () => "The answer, where the link cannot be made: a page by default.",
  formRedirect: () => "To the permalink.",
  pictureRedirect: () => "To a static picture, where a `.png` would exceed the budget.",
  healthResponse: () => "It is.",
  documentResponse: () => "OpenAPI 3.1.",
  badRequest: () => "The text, the link or an option is at fault.",
  notFound: () => "No puzzle has this id, or it is too new to be seen here.",
  tooLarge: () => "The request is past a limit.",
  rateLimited: () => "Too many long searches; see `Retry-After`.",
  corruptRecord: () => "The stored puzzle is damaged.",
  storeUnavailable: () => "The store cannot be reached; see `Retry-After`.",
  permalinkHeader: () => "The permalink.",
  shortLinkHeader: () => "The short link, if one was made.",
  cacheStatusHeader: () => "RFC 9211: `hit`, or `fwd=` and why not. Absent for `.in`.",

  // Options
  format: () => "Overrides the `Accept` header.",
  healthFormat: () => "`json` overrides the `Accept` header.",
  lang: () => "The language of sentences. Overrides the site's cookie and the `Accept-Language` header.",
  store: () => "`false` neither reads nor writes the cache, nor do the returned links.",
  objective: () => "sokoban: the measure that is minimized first; the other breaks ties. Default `pushes`.",
  kind: () => "Overrides the kind found from the text.",
  symbols: () =>
    "sokoban: seven characters for wall, floor, goal, box, box on goal, player and player on goal.",
  link: () => "Asks for the short link, which keeps the puzzle for good.",
  ties: () => "`strict` also demands AcWing's tie order.",
  linkCase: () => "The case to show, from 1.",
  linkStep: () => "How many moves have been made.",
  linkRoute: () => "Someone's own route, to replay.",
  generatedKind: () => "The puzzle to make.",
  seed: () => "The same parameters give the same cases. Default 1.",
  count: ({ defaultCount }: { defaultCount: number }) => `The number of cases. Default ${defaultCount}.`,
  size: () => "The side of a board or the number of people. By default, within the judges' limits.",
  style: ({ defaultStyle, stylesByKind }: { defaultStyle: string; stylesByKind: [string, string[]][] }) =>
    `Default \`${defaultStyle}\`. ${stylesByKind.map(([kind, styles]) => `${kind}: ${styles.join(", ")}.`).join(" ")}`,
  input: () => "The puzzle's text.",
  submittedOutput: () => "The output to judge.",
  file: () => "An uploaded file, which replaces `input`.",

  // The result of a solve
  puzzleId: () => "The puzzle's hash.",
  permalink: () => "Null where no link can be made.",
  output: () => "Exactly the judge's output.",
  status: () => "`undecided` means that the budget ran out, and `invalid` that the case cannot be read.",
  caseError: () => "Why and where an invalid case cannot be read.",
  route: () => "boxes, warehouse, sokoban: capitals push or topple.",
  pushCount: () => "boxes, sokoban.",
  moveCount: () => "boxes, sokoban.",
  stepCount: () => "warehouse.",
  time: () => "mountain: the last arrival, not rounded.",
  climbers: () => "mountain: one for each person, in input order.",
  peak: () => "The inner point, from 1.",
  foot: () => "Where the climb leaves the ground.",
  optimal: () => "sokoban: whether the pushes are proved to be the fewest.",
  lowerBounds: () =>
    "sokoban, solved or undecided: the objective's first measure is bounded over all routes, and its second over the routes that are optimal in the first. A count that equals its bound is proved optimal.",
  title: () => "sokoban: where the level has one.",

  // The result of a check
  submittedAnswer: () => "The submitted answer.",
  answerLine: () => "The answer's line in the output, from 1.",
  expectedAnswer: () => "Legwork's answer.",
  submittedRoute: () => "The submitted route in plain letters.",
  wrongStep: () => "From 1: the first illegal move, or the first after which the best is out of reach.",
  continuation: () => "A best way to finish from just before `step`, or from the start.",
  failureLink: () => "Opens the case at the failure.",
  ourFailure: () => "The answer is legal and beats Legwork's: the fault is ours.",
  cause: () => "The likely bug, where a known one explains the wrong answers.",

  // Errors
  errorDetail: () => "One sentence, fit to show.",
  errorCode: () => "bad-text, no-line-breaks, too-large, bad-link or bad-option.",
  errorLine: () => "Where the text is at fault, from 1.",
};

export type ApiMessage = MessageOf<typeof API_MESSAGES>;
