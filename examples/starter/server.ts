/** What the server offers: two tools, a resource and a prompt. `main.ts` adds the transport. */
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { AS_OF_DATE, calculatePremiumChange, listRenewals } from "./services.ts";

const Cents = z.int().min(1).max(100_000_000_000);
const GLOSSARY = `# Glossary

- Premium: the price of a policy for one term.
- Renewal date: the day on which the next term starts.`;

export function createServer(): McpServer {
  const server = new McpServer(
    { name: "starter", version: "1.0.0" },
    {
      instructions: "Answers which fictional policies renew soon, and how premiums change.",
    },
  );

  // The model decides when to call a tool.
  server.registerTool("list_upcoming_renewals", {
    description: "Lists the fictional policies that renew within a number of days, earliest first.",
    inputSchema: z.strictObject({
      days: z.int().min(0).max(365).describe("Days after the as-of date, inclusive."),
    }),
    annotations: { readOnlyHint: true },
  }, ({ days }) => createResult({ as_of_date: AS_OF_DATE, renewals: listRenewals(days) }));

  server.registerTool("calculate_premium_change", {
    description: "Calculates the change between two premiums, in cents and in percent.",
    inputSchema: z.strictObject({
      current_cents: Cents.describe("The current premium in cents: $1,200.00 is 120000."),
      renewal_cents: Cents.describe("The renewal premium in cents."),
    }),
    outputSchema: z.object({ change_cents: z.int(), change_percent: z.number() }),
    annotations: { readOnlyHint: true },
  }, (args) => createResult(calculatePremiumChange(args.current_cents, args.renewal_cents)));

  // The host application decides when to read a resource.
  server.registerResource("glossary", "starter://glossary", {
    description: "The insurance terms that the tools use.",
    mimeType: "text/markdown",
  }, (uri) => ({ contents: [{ uri: uri.href, mimeType: "text/markdown", text: GLOSSARY }] }));

  // The user decides when to run a prompt. Its arguments are always strings.
  server.registerPrompt("review_renewals", {
    description: "Asks for a summary of the upcoming renewals.",
    argsSchema: z.strictObject({ days: z.string().regex(/^\d+$/).describe("Days to look ahead.") }),
  }, ({ days }) => {
    const text = `Call list_upcoming_renewals with days ${days}, and summarize the changes.`;
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });

  return server;
}

/** Returns `value` as structured content and as text, since some hosts use only one of them. */
function createResult(value: object): CallToolResult {
  return { structuredContent: value, content: [{ type: "text", text: JSON.stringify(value) }] };
}
