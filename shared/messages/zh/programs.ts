import type * as English from "../en/programs.ts";
import type { AbnormalExit } from "../parameters.ts";

function formatExit(exit: AbnormalExit): string {
  if (exit.cause === "exitCode") return `异常退出，退出码为 ${exit.exitCode}`;
  if (exit.cause === "signal") return `被信号 ${exit.signal} 终止`;
  return `因输出超过 ${exit.maxMegabytes} MB 而被终止`;
}

export const PROGRAM_MESSAGES = {
  compileError: (compilerOutput) => `编译错误：\n${compilerOutput}`,
  missingCompiler: (extension, compiler) => `${extension} 文件需要 ${compiler}，但它没有安装或不在 PATH 中。`,
  compilerTimeout: (compiler, seconds) => `${compiler} 运行 ${seconds} 秒后仍未结束。`,
  compilerExit: (compiler, exit) => `${compiler} ${formatExit(exit)}。`,
  noMainMethod: "没有任何类含有 main 方法。",
  programTimeout: (seconds) => `程序运行 ${seconds} 秒后仍未结束。`,
  programExit: (exit) => `程序${formatExit(exit)}。`,

  permissionDenied: (name) => `无法运行 ${name}：没有权限。`,
  systemError: (name, code) => `无法运行 ${name}：系统报告 ${code}。`,
  missingFile: (name) => `无法运行 ${name}：文件不存在。`,
  missingProgram: (name) => `无法运行 ${name}：没有这个程序或文件。`,
  quotedCommand: (name) =>
    `无法运行 ${name}：没有这个程序。如果这是带参数的命令，请去掉两边的引号，因为不会有 shell 来拆分它。`,
  directory: (name) => `无法运行 ${name}：这是一个目录。`,
  notOnPath: (name, isExecutable) =>
    `无法运行 ${name}：PATH 中没有这个程序。要运行当前目录下的文件，请${isExecutable ? "" : `先执行 chmod +x ${name}，再`}写成 ./${name}。`,
  notExecutable: (name) =>
    `无法运行 ${name}：它没有执行权限。请执行 chmod +x ${name}，或在它前面写上解释器。`,
  carriageReturnInShebang: (name) => `无法运行 ${name}：它的 #! 行以回车符结尾。请用 LF 换行符重新保存。`,
  missingInterpreter: (name, interpreter) =>
    `无法运行 ${name}：它的解释器${interpreter ? ` ${interpreter} ` : ""}没有安装。`,

  fileAccess: (inputName, outputName) =>
    [
      inputName && `程序没有读取标准输入，而代码中出现了 ${inputName}。`,
      outputName && `程序没有任何输出，而代码中出现了 ${outputName}。`,
      "评测时使用标准输入和标准输出，请删去 freopen 或 open 调用。",
    ].join(""),
  noOutput: "程序没有任何输出。评测时使用标准输入和标准输出，而不是文件。",
} satisfies typeof English.PROGRAM_MESSAGES;
