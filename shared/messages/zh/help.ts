import type * as English from "../en/help.ts";

export const HELP_MESSAGES = {
  program: "为单箱推箱子、仓库、神秘的山峰和经典推箱子给出可证明的最优答案",
  // By Commander's own headings.
  headings: {
    "Usage:": "用法：",
    "Arguments:": "参数：",
    "Options:": "选项：",
    "Global Options:": "通用选项：",
    "Commands:": "命令：",
  },
  annotated: (description, notes) => `${description}（${notes.join("；")}）`,
  choicesNote: (choices) => `可选 ${choices.join("、")}`,
  defaultNote: (value) => `默认 ${value}`,
  variableNote: (variable) => `环境变量 ${variable}`,

  // Several commands
  version: "显示版本号",
  help: "显示命令的帮助",
  lang: "提示信息的语言，默认取自 LC_ALL、LC_MESSAGES 或 LANG",
  inputFile: "输入文件；写 - 或省略则读取标准输入",
  kindArgument: (kinds) => `题型：${kinds.join("、")}`,
  kind: "指定题型，不再根据文本自动识别",
  ties: "strict 还要求多解时符合 AcWing 的优先顺序",
  base: "链接指向的站点",
  objective: "经典推箱子优先最小化的指标，默认 pushes",
  symbols: "关卡所用的符号，依次为墙、地板、目标点、箱子、目标点上的箱子、玩家、目标点上的玩家",
  size: "地图边长或人数（默认在原题范围之内）",

  batch: {
    cases: "只处理这些组，例如 2,5-9,100-",
    json: "结束时输出与 API 相同的 JSON",
    jsonl: "每组输出一行 JSON",
    sok: "以 .sok 格式输出关卡和解法",
    jobs: "最多使用的线程数（默认为处理器核数）",
    timeLimit: "每组的时间限制，单位为秒",
  },
  solve: {
    summary: "求解文件中的各组数据",
    description:
      "求解文件中的各组数据，边求解边输出。退出码：正常为 0，有未判定的数据为 1，输入有误或有无效关卡为 2。",
  },
  optimize: {
    summary: "优化经典推箱子的解法",
    description:
      "优化每一关的解法，直到证明最优或到达时间限制。按 Ctrl-C 会保留目前最好的结果。退出码与 solve 相同。",
    file: "关卡文件；写 - 则读取标准输入",
    solutions: "作为起点的路线（默认用文件中保存的解法，没有则先求解）",
  },
  check: {
    summary: "评判程序的输出",
    description:
      "评判程序的输出。退出码：答案正确为 0，答案错误为 1，格式错误为 2，检查器自身出错为 3；加 --kattis 则为 42 或 43。给出 ANSWER 时视为评测系统的调用：严格读取 OUTPUT，并遵循 testlib 的约定。只给一个 .sok 文件时，验证其中保存的解法。",
    files: "ANSWER 只用于裁定 Legwork 来不及判定的数据",
    kattis: "作为 Kattis 的输出检查器运行",
    json: "把报告以 JSON 写到标准输出",
    timeLimit: (seconds, jurySeconds) =>
      `整次检查的时间限制（默认 ${seconds} 秒，有标准答案时为 ${jurySeconds} 秒）`,
    links: "评测系统调用时也给出链接；链接中含有输入数据",
    ignored: "不起作用；使用 testlib 的评测系统会传入它",
  },
  generate: {
    summary: "生成测试数据",
    seed: "随机种子；选项相同则数据相同（默认 1）",
    count: (defaultCount) => `数据组数（默认 ${defaultCount}）`,
    style: "数据风格，见下表（默认 mixed）",
    styles: (kind, minSize, maxSize) => `${kind} 的数据风格（规模 ${minSize} 到 ${maxSize}）：`,
  },
  stress: {
    summary: "对拍：找出让程序出错的最小数据",
    description: "与 Legwork 对拍，直到程序出错，再缩小出错的数据。退出码：发现错误为 1，没有发现为 0。",
    program: ".cpp、.c、.java、.py 或 .js 文件，或一条命令（不经过 shell）",
    input: "不再搜索，直接缩小这份出错的数据",
    style: "只用这种风格的随机数据；见 legwork generate --help",
    seed: "随机种子；种子相同则数据相同",
    timeLimit: "每组的时间限制，不含启动时间，单位为秒",
    duration: "对拍的时长，单位为秒",
  },
  validate: {
    summary: "按原题的格式和数据范围校验测试数据",
    description: "校验测试数据是否严格符合原题的格式和数据范围。通过时退出码为 0；否则为 2，并指出位置。",
    answer: "同时校验标准答案文件",
    kattis: "作为 Kattis 的输入校验器运行，退出码为 42 或 43",
  },
  grade: {
    summary: "批量评测全班的程序",
    description: "用同一套数据评测每个程序。全部通过时退出码为 0，否则为 1。",
    programs: "可执行文件，或 .cpp、.c、.java、.py、.js 文件",
    tests: "用该目录中的 .in 文件代替内置数据",
    json: "输出 JSON 而不是表格",
    csv: "输出 CSV 而不是表格",
    jobs: "同时评测的程序数，也是求解测试数据的线程数（默认为处理器核数）",
    timeLimit: "每个测试点或每组内置数据的时间限制，单位为秒",
  },
  package: {
    summary: "生成可导入评测系统的题目包",
    kind: "题型",
    format: "评测系统",
    out: "新目录；以 .zip 结尾则生成压缩包",
  },
  link: {
    summary: "输出自带题目的链接",
  },
  serve: {
    summary: "在本机运行网站和 API",
    port: "127.0.0.1 上的端口；0 表示任选空闲端口",
    persistTo: "保存缓存和短链接的目录",
  },
} satisfies typeof English.HELP_MESSAGES;
