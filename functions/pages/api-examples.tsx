import type { PageMessages } from "../../shared/messages/en/pages.ts";
import { formatCurlCommand } from "../../shared/ui/curl-command.ts";

const MAZE = "3 5\n....S\n..B..\n.T...\n0 0";
const MAZE_OUTPUT = "Maze #1\nwwSesW";
const LEVEL = "#######\n#@ $ .#\n#######";

/** Shell commands that run as they are against the deployment at `baseUrl`. Each contains its input. */
export function ApiExamples({ baseUrl, messages }: { baseUrl: string; messages: PageMessages["reference"] }) {
  const { solve, json, check, generate } = messages.exampleTitles;
  const commands = {
    [solve]: formatCurlCommand(baseUrl, { shouldStore: true }, { text: MAZE }),
    [json]: formatCurlCommand(baseUrl, { shouldStore: false, format: "json" }, { text: LEVEL }),
    [check]: `curl -sS ${baseUrl}/api/check -F 'input=${MAZE}' -F 'output=${MAZE_OUTPUT}'`,
    [generate]: `curl -sS "${baseUrl}/api/generate?kind=warehouse&count=3" |\n  curl -sS --data-binary @- ${baseUrl}/api/solve`,
  };
  return (
    <section class="card" id="examples">
      <h2>{messages.examples}</h2>
      {Object.entries(commands).map(([title, command]) => [<h3>{title}</h3>, <pre>{command}</pre>])}
    </section>
  );
}
