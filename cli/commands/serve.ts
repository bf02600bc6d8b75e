import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../shared/services/input-error.ts";
import { LOCAL_PORT } from "../../shared/services/link.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { writeStdout } from "../io.ts";
import { getMessages } from "../messages.ts";
import { createMiniflareOptions, HOST, readDeployment } from "../miniflare-options.ts";
import { parseInteger } from "../options.ts";

const CHILD_VARIABLE = "LEGWORK_SUPERVISED";
const PORT_ERROR_CODES = ["EADDRINUSE", "EACCES", "ERR_SOCKET_BAD_PORT"];

export function registerServeCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("serve")
    .description(help.serve.summary)
    .option("--port <n>", help.serve.port, parseInteger, LOCAL_PORT)
    .option("--persist-to <dir>", help.serve.persistTo, ".legwork")
    .action(runServe);
}

/**
 * Miniflare runs in a child process that stops when its IPC channel closes. Otherwise a SIGKILL of this process would
 * leave workerd running and bound to the port.
 */
async function runServe({ port, persistTo }: { port: number; persistTo: string }): Promise<void> {
  if (process.env[CHILD_VARIABLE]) return runMiniflare(port, resolve(persistTo));
  await assertPortAvailable(port);
  const child = fork(__filename, process.argv.slice(2), { env: { ...process.env, [CHILD_VARIABLE]: "1" } });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.connected && child.disconnect());
  child.on("exit", (exitCode) => process.exit(exitCode ?? EXIT_CODES.internalError));
}

/** Binds `port` and releases it, because Miniflare's own error for a port has no code that identifies it. */
async function assertPortAvailable(port: number): Promise<void> {
  const server = createServer();
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    if (!PORT_ERROR_CODES.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new InputError("bad-option", getMessages().command.portUnavailable(port));
  }
  await once(server.close(), "close");
}

async function runMiniflare(port: number, kvPersist: string): Promise<void> {
  const { Miniflare } = await import("miniflare");
  const options = createMiniflareOptions(readDeployment(join(__dirname, "..")));
  const server = new Miniflare({ ...options, port, kvPersist });
  const stopServer = (): Promise<unknown> => server.dispose().catch(() => {});
  const { origin } = await server.ready.catch(async (error) => {
    await stopServer();
    throw error;
  });
  if (!process.connected) return void stopServer();
  process.on("disconnect", stopServer);
  await writeStdout(`${getMessages().command.serverReady(origin)}\n`);
}
