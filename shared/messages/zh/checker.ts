import type * as English from "../en/checker.ts";
import { formatCodePoint, formatRoute, MAX_ROUTE_LENGTH } from "../formatting.ts";
import { formatMessage } from "../message.ts";
import type { Cost, Verdict } from "../parameters.ts";
import { formatCost, formatCount, formatQuote, MEASURE_NAMES, VERDICT_NAMES } from "./phrases.ts";
import { RULE_MESSAGES } from "./rules.ts";

/** What `bounds` prove, as the end of a sentence that ends with `solverCost`. */
function formatProof([first, second]: Cost, cost: Cost, solverCost?: Cost): string {
  const [firstName, secondName] = [first, second].map(({ measure }) => MEASURE_NAMES[measure]);
  if (solverCost?.[0].count === first.count) {
    const claim = `，${firstName}已是最少`;
    return solverCost[1].count > second.count ? claim : `${claim}，在此前提下${secondName}也是最少`;
  }
  if (first.count === 0) return "";
  if (first.count === cost[0].count) return `。没有${firstName}比这更少的路线`;
  return `。任何路线都至少需要 ${formatCost([first])}`;
}

function formatAdvice(continuation: string): string {
  return continuation ? `走 ${formatRoute(continuation)}` : "就此停下";
}

function formatClimb({ person, foot, peak, walkTime, time }: English.Climb): string {
  const walk = walkTime > 0 ? `用时 ${walkTime.toFixed(4)} 走到 x = ${foot}` : `从 x = ${foot} 出发`;
  const climb = `用时 ${(time - walkTime).toFixed(4)} 爬上第 ${peak} 个山峰`;
  return `第 ${person} 人${walk}，${climb}${walkTime > 0 ? `，合计 ${time.toFixed(4)}` : ""}`;
}

function formatExtraLines({ line, text, count }: English.ExtraLines): string {
  return `第 ${line} 行的${formatQuote(text)}${count > 1 ? `，另有 ${formatCount(count - 1, "行")}` : ""}`;
}

function formatAcceptedCount({ acceptedCount, caseCount }: English.Summary): string {
  return `共 ${formatCount(caseCount, "组")}，通过 ${formatCount(acceptedCount, "组")}`;
}

export const BUG_MESSAGES = {
  movesBeforePushes: () => "你的程序可能先最小化了移动步数；应当先保证推动次数最少。",
  visitedByBoxCell: () => "你的程序判重时可能只记录了箱子的位置；人在箱子的哪一侧也是状态的一部分。",
  firstArrivalKept: () => "你的程序可能只保留了首次到达某状态的走法；之后推动次数相同的走法可能步数更少。",
  freeTopple: () => "你的程序可能没有把推倒计入步数；推倒并跳上去算一步。",
  toppleCountedTwice: () => "你的程序可能把推倒和跳上去算成了两步；两者合起来只算一步。",
  toppledCellKept: () => "你的程序可能在货箱倒下后仍保留了原来那一格；那一格应当变成地面。",
  timeTruncated: () => "你的程序可能直接截断了时间；应当四舍五入到两位小数。",
  footAtZeroSkipped: () => "你的程序可能从不在 x = 0 处起爬；请检查起爬点范围左端的取整。",
  fractionalFoot: () => "你的程序可能在非整数的 x 处起爬；起爬点必须是整数。",
  touchingForbidden: () => "你的程序可能排除了紧贴轮廓的攀爬路线；只有高出轮廓的路线才不合法。",
  outlineIgnored: () => "你的程序可能没有判断攀爬路线与轮廓的关系；路线的任何部分都不能高出轮廓。",
  onlyNeighborsBlock: () => "你的程序可能只用山峰的相邻点判断遮挡；任何更低的点都可能挡住路线。",
} satisfies typeof English.BUG_MESSAGES;

export const CHECK_MESSAGES = {
  // The output's layout
  missingAnswer: () => "输出中没有这一组的答案。",
  layoutErrors: () => "格式问题：",
  wrongHeading: ({ line, found, expected }) =>
    `读到标题行${formatQuote(found)}，应为“${expected}”。见输出第 ${line} 行。`,
  misplacedHeading: ({ line, previousCaseNumber }) =>
    `输出第 ${line} 行的标题顺序不对：它排在第 ${previousCaseNumber} 组之后。`,
  missingHeading: ({ line, expected }) => `输出第 ${line} 行之前缺少标题行“${expected}”。`,
  missingEmptyLine: ({ line }) => `输出第 ${line} 行之前缺少答案后的空行。`,
  indentedAnswer: ({ line }) => `输出第 ${line} 行的答案以空白字符开头。`,
  extraLines: (lines) => `输出中有多余内容：${formatExtraLines(lines)}。`,
  shiftingLines: (lines) =>
    `输出中有多余内容：${formatExtraLines(lines)}。此后的答案都错位了 ${formatCount(lines.count, "行")}。`,
  shiftingOmission: ({ line }) => `从输出第 ${line} 行起，答案都错位了一行。`,
  trailingOutput: (lines) => `最后一组之后还有输出：${formatExtraLines(lines)}。`,
  answerLine: ({ line }) => `见输出第 ${line} 行。`,
  foreignCharacter: ({ line, codePoint }) =>
    `见输出第 ${line} 行，其中含有字符 ${formatCodePoint(codePoint)}。`,
  correctApartFromLayout: () => "答案本身是对的。",

  // Any puzzle
  budgetExhausted: () => "Legwork 还没找到用于比对的最优答案，计算额度就用完了。",
  replayBudgetExhausted: () => "Legwork 还没走完这条路线，计算额度就用完了。",
  invalidCase: () => "输入中的这一组无效，因此不评判它的答案。",
  agreesWithJury: () => "答案与标准答案一样优；Legwork 还没证明其最优，计算额度就用完了。",
  differsFromJury: ({ answer, juryAnswer }) =>
    `读到${formatQuote(answer)}，但标准答案是${formatQuote(juryAnswer)}。`,
  paddedNumber: ({ answer }) => `读到${formatQuote(answer)}，应为不带正负号和前导零的数。`,
  solverFault: () => "这是 Legwork 的缺陷，请向我们报告。",
  answerUndecided: () => "输出没有给出这一组的结论。",
  correctlyImpossible: () => "这一组无解。",
  misspelledImpossible: ({ answer }) => `读到${formatQuote(answer)}，应与“Impossible.”完全一致。`,
  notImpossible: ({ route, cost }) =>
    `这一组有解：${route ? `${formatRoute(route)} 用 ${formatCost(cost)}即可完成` : "初始状态就已完成"}。`,

  // Routes
  malformedRoute: ({ answer, letters }) =>
    `读到${formatQuote(answer)}，应为由字母 ${letters} 组成的路线或“Impossible.”。`,
  illegalMove: ({ step, letter, cause }) =>
    `第 ${step} 步（${letter}）不合法：${formatMessage(RULE_MESSAGES, cause)}。`,
  incompleteRoute: ({ moveCount }) => `走完路线的 ${formatCount(moveCount, "步")}后没有达成目标。`,
  routePastGoal: ({ step, letter }) =>
    `在第 ${step} 步（${letter}）之前就已达成目标，继续走反而破坏了局面；路线应当在那里结束。`,
  expectedImpossible: () => "不存在可行路线，所以答案是“Impossible.”。",
  optimalRoute: ({ cost }) => `路线用了 ${formatCost(cost)}，已是最优。`,
  suboptimalRoute: ({ cost, solverCost, excess }) =>
    `路线用了 ${formatCost(cost)}，比最优的 ${formatCost(solverCost)}多出 ${formatCost(excess)}。`,
  wrongTieBreak: ({ route, step }) =>
    `路线是最优解之一，但按多解时的优先顺序应选 ${formatRoute(route)}，两者从第 ${step} 步${route.length > MAX_ROUTE_LENGTH ? `（${route[step - 1]}）` : ""}起不同。`,
  validRoute: ({ cost, solverCost, bounds }) => {
    const comparison = solverCost
      ? `Legwork 的路线用了 ${formatCost(solverCost)}`
      : "Legwork 在短暂的搜索中没有找到路线";
    return `路线用了 ${formatCost(cost)}；${comparison}${formatProof(bounds, cost, solverCost)}。`;
  },
  routeRefutesBounds: ({ cost }) => `路线用了 ${formatCost(cost)}，低于 Legwork 自称已证明的下界。`,
  routeRefutesImpossible: ({ cost }) => `路线用了 ${formatCost(cost)}，而 Legwork 却判定这一组无解。`,
  routeRefutesOptimum: ({ cost, solverCost }) =>
    `路线用了 ${formatCost(cost)}，优于 Legwork 的 ${formatCost(solverCost)}。`,
  continueFromEnd: ({ continuation }) => `接下来应当${formatAdvice(continuation)}。`,
  optimumLost: ({ step, letter, continuation }) =>
    `走了第 ${step} 步（${letter}）就无法达到最优；这里应当${formatAdvice(continuation)}。`,
  solvabilityLost: ({ step, letter, continuation }) =>
    `走了第 ${step} 步（${letter}）就再也无解；这里应当${formatAdvice(continuation)}。`,

  // Sokoban
  routeExpandsTooFar: ({ answer, maxMoveCount }) =>
    `${formatQuote(answer)}按重复次数展开后超过 ${formatCount(maxMoveCount, "步")}；请逐个字母写出路线。`,
  pushRequired: ({ route }) =>
    `这一关开局时箱子都已归位，但解法至少要推动一次：可以走 ${formatRoute(route)}。`,
  routeWithoutPush: () => "路线中没有推动。解法至少要推动一次；若不存在这样的解法，答案就是空路线。",
  correctlyEmpty: () => "这一关开局时箱子都已归位，且不存在带推动的解法，所以空路线成立。",

  // Stored solutions
  noStoredSolution: () => "文件中没有保存这一组的解法。",
  solutionCost: ({ cost }) => `路线用了 ${formatCost(cost)}。`,
  illegalMoveLine: ({ line }) => `这一步在第 ${line} 行。`,
  storedVerdict: ({ caseNumber, line, verdict, reason }) =>
    `第 ${caseNumber} 组，第 ${line} 行：${VERDICT_NAMES[verdict]}。${reason}`,
  storedSummary: ({ verdict, ...counts }) =>
    `${VERDICT_NAMES[verdict]}：保存的 ${formatCount(counts.solutionCount, "个")}解法中有 ${formatCount(counts.acceptedCount, "个")}通过；${formatCount(counts.caseCount, "组")}中有 ${formatCount(counts.caseCountWithoutSolution, "组")}没有解法`,

  // The Warehouse
  malformedStepCount: ({ answer }) => `读到${formatQuote(answer)}，应为步数或“Impossible.”。`,
  exitUnreachable: ({ answer }) => `读到 ${answer}，但没有路线能到达出口，所以答案是“Impossible.”。`,
  correctStepCount: ({ steps }) => `最少需要 ${formatCount(steps, "步")}。`,
  wrongStepCount: ({ answer, steps, route }) =>
    `读到 ${answer}，但最少需要 ${formatCount(steps, "步")}，${route ? `例如 ${formatRoute(route)}` : "因为起点就是出口"}。`,

  // Mysterious Mountain
  malformedTime: ({ answer }) => `读到${formatQuote(answer)}，应为保留两位小数的时间。`,
  correctTime: ({ expected }) => `最短时间是 ${expected}。`,
  halfRoundedDown: ({ time }) => `最短时间恰好是 ${time.toFixed(3)}，向上或向下舍入都可以。`,
  wrongTime: ({ answer, expected, climbs, hasMore }) =>
    `读到 ${answer}，但最短时间是 ${expected}：${climbs.map(formatClimb).join("；")}${hasMore ? "；其余的人都不会更晚" : ""}。`,
  truncatedTime: ({ answer, time }) => `${answer} 是 ${time.toFixed(6)} 截断的结果，应当四舍五入。`,

  // The report as text
  reason: ({ sentences }) => sentences.join(""),
  likelyCause: ({ bug }) => formatMessage(BUG_MESSAGES, bug),
  causeLine: ({ cause }) => `可能原因：${cause}`,
  missingOutput: () => "输出文件不存在。",
  outputTooLarge: ({ maxBytes }) => `输出超过了 ${formatCount(maxBytes, "字节")}。`,
  caseVerdict: ({ caseNumber, verdict, reason }) =>
    `第 ${caseNumber} 组：${VERDICT_NAMES[verdict]}。${reason}`,
  summary: ({ verdict, ...summary }) => `${VERDICT_NAMES[verdict]}：${formatAcceptedCount(summary)}`,
  closingSummary: ({ counts, firstFailureNumber, ...summary }) => {
    const totals = Object.entries(counts)
      .filter(([verdict, count]) => verdict !== "accepted" && count > 0)
      .map(([verdict, count]) => `，${VERDICT_NAMES[verdict as Verdict]} ${formatCount(count, "组")}`);
    const firstFailure = firstFailureNumber ? `最先出错的是第 ${firstFailureNumber} 组。` : "";
    return `汇总：${formatAcceptedCount(summary)}${totals.join("")}。${firstFailure}`;
  },
} satisfies typeof English.CHECK_MESSAGES;
