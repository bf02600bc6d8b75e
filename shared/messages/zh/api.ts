import type * as English from "../en/api.ts";

const EXTENSIONS =
  "在末尾加上 `.in` 得到规范化的输入，`.out` 得到标准答案，`.json` 得到 JSON，`.svg` 或 `.png` 得到图片。";

export const API_MESSAGES = {
  // Operations
  service: () => "为单箱推箱子、仓库、神秘的山峰和经典推箱子给出可证明的最优答案",
  solveSummary: () => "求解文件中的各组数据",
  solve: () =>
    "请求体可以是任意内容类型的题目文本，也可以是 JSON 或 multipart 字段。每个参数都可以写成字段。",
  checkSummary: () => "评测程序的输出",
  check: () =>
    "给出每一组的评测结果和原因。除非指定 `ties=strict`，任何最优路线都能通过。只有指定 `link=short` 才会保存输入。每个参数都可以写成字段。",
  generateSummary: () => "生成测试数据",
  generate: () => "数据符合原题格式，各种风格分别针对常见的错误。",
  portableLinkSummary: () => "打开自带题目的链接",
  portableLink: () => `题目就在链接之中，所以在任何站点都能打开。${EXTENSIONS}`,
  shortLinkSummary: () => "打开短链接",
  shortLink: () => `题目按哈希值保存，永不过期。${EXTENSIONS}`,
  formSummary: () => "首页表单的提交地址",
  form: () => "文本有误时会重新给出表单，保留文本并标出错误。",
  healthSummary: () => "检查服务是否在线",
  documentSummary: () => "获取本文档的 OpenAPI 描述",

  // Responses
  answerResponse: () => "纯文本形式就是标准答案。",
  checkResponse: () => "评测结果，无论是否通过。",
  generateResponse: () => "生成的数据。",
  formResponse: () => "无法生成链接时直接给出答案，默认为网页。",
  formRedirect: () => "重定向到永久链接。",
  pictureRedirect: () => "生成 `.png` 会超出计算额度时，重定向到一张静态图片。",
  healthResponse: () => "服务在线。",
  documentResponse: () => "OpenAPI 3.1 文档。",
  badRequest: () => "文本、链接或选项有误。",
  notFound: () => "没有这个 id 对应的题目，或者题目刚刚保存，这里还读不到。",
  tooLarge: () => "请求超出了限制。",
  rateLimited: () => "长时间搜索过多，见 `Retry-After`。",
  corruptRecord: () => "保存的题目已损坏。",
  storeUnavailable: () => "无法访问存储，见 `Retry-After`。",
  permalinkHeader: () => "永久链接。",
  shortLinkHeader: () => "短链接（如果生成了的话）。",
  cacheStatusHeader: () => "见 RFC 9211：命中为 `hit`，否则为 `fwd=` 加上原因。`.in` 没有此响应头。",

  // Options
  format: () => "优先于 `Accept` 请求头。",
  healthFormat: () => "取 `json` 时优先于 `Accept` 请求头。",
  lang: () => "说明文字的语言，优先于本站的 Cookie 和 `Accept-Language` 请求头。",
  store: () => "取 `false` 时不读写缓存，返回的链接也是如此。",
  objective: () => "sokoban：优先最小化的指标，相同时再比较另一项。默认为 `pushes`。",
  kind: () => "指定题型，不再根据文本自动识别。",
  symbols: () => "sokoban：七个字符，依次表示墙、地板、目标点、箱子、目标点上的箱子、玩家、目标点上的玩家。",
  link: () => "要求生成短链接，题目会因此永久保存。",
  ties: () => "`strict` 还要求多解时符合 AcWing 的优先顺序。",
  linkCase: () => "显示第几组，从 1 起。",
  linkStep: () => "已经走了多少步。",
  linkRoute: () => "要回放的自定义路线。",
  generatedKind: () => "要生成的题型。",
  seed: () => "随机种子；参数相同则数据相同。默认为 1。",
  count: ({ defaultCount }) => `数据组数，默认为 ${defaultCount}。`,
  size: () => "地图边长或人数，默认在原题范围之内。",
  style: ({ defaultStyle, stylesByKind }) =>
    `数据风格，默认为 \`${defaultStyle}\`。${stylesByKind.map(([kind, styles]) => `${kind}：${styles.join("、")}。`).join("")}`,
  input: () => "题目的文本。",
  submittedOutput: () => "要评测的输出。",
  file: () => "上传的文件，会取代 `input`。",

  // The result of a solve
  puzzleId: () => "题目的哈希值。",
  permalink: () => "无法生成链接时为 `null`。",
  output: () => "标准答案，与评测系统要求的完全一致。",
  status: () => "`undecided` 表示计算额度已用完，`invalid` 表示这一组无法读取。",
  caseError: () => "无效数据出错的原因和位置。",
  route: () => "boxes、warehouse、sokoban：大写字母表示推动或推倒。",
  pushCount: () => "boxes、sokoban：推动次数。",
  moveCount: () => "boxes、sokoban：移动步数。",
  stepCount: () => "warehouse：步数。",
  time: () => "mountain：最后一人到达的时刻，未经舍入。",
  climbers: () => "mountain：每人一项，顺序与输入相同。",
  peak: () => "山峰的编号，从 1 起。",
  foot: () => "起爬点的横坐标。",
  optimal: () => "sokoban：是否已证明推动次数最少。",
  lowerBounds: () =>
    "sokoban，已解出或未判定时给出：第一项指标的下界对所有路线成立，第二项的下界只对第一项最优的路线成立。等于下界即已证明最优。",
  title: () => "sokoban：关卡的标题（如果有的话）。",

  // The result of a check
  submittedAnswer: () => "提交的答案。",
  answerLine: () => "答案在输出中的行号，从 1 起。",
  expectedAnswer: () => "Legwork 的答案。",
  submittedRoute: () => "提交的路线，已展开为逐个字母。",
  wrongStep: () => "第一个不合法的、或走了就无法达到最优的那一步，从 1 起。",
  continuation: () => "从 `step` 之前（或从起点）开始的一种最优走法。",
  failureLink: () => "打开这一组并停在出错之处的链接。",
  ourFailure: () => "答案合法且优于 Legwork 的答案，说明 Legwork 有缺陷。",
  cause: () => "可能的原因，在某种已知错误能解释这些错误答案时给出。",

  // Errors
  errorDetail: () => "一句可以直接展示给用户的说明。",
  errorCode: () => "`bad-text`、`no-line-breaks`、`too-large`、`bad-link` 或 `bad-option`。",
  errorLine: () => "文本出错的行号，从 1 起。",
} satisfies typeof English.API_MESSAGES;
