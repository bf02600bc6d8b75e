/** Times whole files through the module, the command and HTTP, and compares the command with peer programs. */
import { basename } from "node:path";
import { Random } from "../../shared/algorithms/random.ts";
import { REQUEST_LIMITS } from "../../shared/core/limits.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { createJudgeSizeMaze, createJudgeSizeMountain } from "./inputs.ts";
import {
  compareCommands,
  LEGWORK_COMMAND,
  measurePeakMegabytes,
  measureTime,
  postText,
  printTable,
  runProcess,
} from "./measure.ts";

const SOLVE_COMMAND = [...LEGWORK_COMMAND, "solve"];

function generateWorkloads({ seed, legwork }) {
  const random = new Random(seed);
  const createInput = (kind, caseCount, createCase) =>
    serializeCases({ kind, cases: Array.from({ length: caseCount }, () => createCase(random)) });
  return [
    { name: "1,000 mazes, 20 × 20", input: createInput("boxes", 1000, createJudgeSizeMaze) },
    { name: "10,000 mazes, 20 × 20", input: createInput("boxes", 10_000, createJudgeSizeMaze) },
    {
      name: "24 crowded warehouses, 8 × 8",
      input: legwork.generate("warehouse", { seed, count: 24, style: "crowded" }),
    },
    { name: "100 mountains, N = 100", input: createInput("mountain", 100, createJudgeSizeMountain) },
    { name: "1,000 mountains, N = 100", input: createInput("mountain", 1000, createJudgeSizeMountain) },
  ];
}

/** The first kind for which `command` answers at least 3 of 10 tiny cases correctly. */
function detectPeerKind(command, legwork) {
  const kind = KINDS.find((candidate) => {
    const input = legwork.generate(candidate, { style: "tiny" });
    const { cases } = legwork.check(input, runProcess(command, input, 1000).stdout);
    return cases.filter(({ verdict }) => verdict === "accepted").length >= 3;
  });
  if (!kind) throw new Error(`The peer "${command.join(" ")}" solves no kind of puzzle.`);
  return kind;
}

export function detectPeers({ peerCommands, legwork }) {
  return peerCommands
    .map((text) => text.split(/\s+/))
    .map((command) => ({ command, kind: detectPeerKind(command, legwork) }));
}

export async function benchmarkFiles(settings) {
  const { runCount, legwork, origin } = settings;
  const peers = detectPeers(settings);
  const legworkRows = [];
  const peerRows = [];
  for (const { name, input } of [...generateWorkloads(settings), ...settings.files]) {
    const { kind } = parsePuzzle(input);
    const peerCommands = peers.filter((peer) => peer.kind === kind).map(({ command }) => command);
    const [commandRun, ...peerRuns] = compareCommands([SOLVE_COMMAND, ...peerCommands], input, runCount);
    const moduleRun = await measureTime(runCount, () => legwork.solve(input).output);
    const httpRun =
      input.length <= REQUEST_LIMITS.maxBytes
        ? await measureTime(
            runCount,
            async () => (await postText(origin, "/api/solve?store=false", input)).text,
          )
        : undefined;
    const isConsistent =
      commandRun.stdout === moduleRun.result && (!httpRun || httpRun.result === moduleRun.result);
    legworkRows.push({
      Workload: name,
      "Module, ms": moduleRun.elapsedMs,
      "Command, ms": commandRun.elapsedMs,
      "Command, MB": measurePeakMegabytes(SOLVE_COMMAND, input),
      "HTTP, ms": httpRun?.elapsedMs ?? "over 2 MB",
      "Same answers": isConsistent ? "yes" : "NO",
    });
    for (const [index, { elapsedMs, exitCode, stdout }] of peerRuns.entries()) {
      const rejectedCases = legwork
        .check(input, stdout)
        .cases.filter(({ verdict }) => verdict !== "accepted");
      peerRows.push({
        Workload: name,
        Peer: basename(peerCommands[index].at(-1)),
        "Peer, ms": elapsedMs,
        "Peer, MB": exitCode === 0 ? measurePeakMegabytes(peerCommands[index], input) : undefined,
        "Rejected cases": exitCode === 0 ? rejectedCases.length : "crashed, or over 30 s",
        Speedup: exitCode === 0 ? elapsedMs / commandRun.elapsedMs : undefined,
      });
    }
  }
  printTable("Files", legworkRows);
  printTable("Peers, including process start-up", peerRows);
}

export function benchmarkStartup({ seed, runCount, legwork }) {
  const rows = KINDS.map((kind) => {
    const input = legwork.generate(kind, { seed, count: 1, style: "tiny" });
    const [baseline, command] = compareCommands(
      [[process.execPath, "-e", "0"], SOLVE_COMMAND],
      input,
      5 * runCount,
    );
    return {
      "One small case": kind,
      "node -e 0, ms": baseline.elapsedMs,
      "legwork solve, ms": command.elapsedMs,
      "Overhead, ms": command.elapsedMs - baseline.elapsedMs,
    };
  });
  printTable("Start-up", rows);
}
