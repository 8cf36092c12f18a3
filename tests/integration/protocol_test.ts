// @ts-nocheck Tests are untyped.
/** What a host sees, through the SDK's clients: with a handshake, and stateless. */
import assert from "node:assert/strict";
import { CLIENTS, connectClient } from "../support/clients.ts";

for (const [clientName, clientKind] of Object.entries(CLIENTS)) {
  const registerTest = (name, fn) =>
    Deno.test(`${name} (${clientName})`, async () => {
      await using client = await connectClient(clientKind);
      await fn(client);
    });

  registerTest("there are exactly two tools, both read-only", async (client) => {
    const { tools } = await client.listTools();
    assert.deepEqual(tools.map((tool) => tool.name), [
      "calculate_premium_change",
      "list_upcoming_renewals",
    ]);
    for (const { title, description, outputSchema, annotations } of tools) {
      assert(title && description && outputSchema);
      assert.deepEqual(annotations, {
        readOnlyHint: true,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: false,
      });
    }
  });

  registerTest("the instructions name each tool, and no policy", async (client) => {
    const instructions = client.getInstructions();
    for (const { name } of (await client.listTools()).tools) assert(instructions.includes(name));
    assert.doesNotMatch(instructions, /\d|Fictional/);
  });

  registerTest(
    "a result comes as structured content and as the same JSON in text",
    async (client) => {
      const { structuredContent, content } = await client.callTool({
        name: "calculate_premium_change",
        arguments: { current_cents: 120000, renewal_cents: 126000 },
      });
      assert.deepEqual(structuredContent, {
        current_cents: 120000,
        renewal_cents: 126000,
        change_cents: 6000,
        change_percent: 5,
        direction: "increase",
      });
      assert.deepEqual(content, [{ type: "text", text: JSON.stringify(structuredContent) }]);
    },
  );

  registerTest("three sample policies renew within 30 days", async (client) => {
    await client.listTools(); // From here on the client checks results against the output schema.
    const { structuredContent: result } = await client.callTool({
      name: "list_upcoming_renewals",
      arguments: { days: 30 },
    });
    assert.deepEqual(
      [result.fictional, result.as_of_date, result.window_days],
      [true, "2026-07-01", 30],
    );
    assert.match(result.data_notice, /^Fictional/);
    assert.deepEqual(
      result.renewals.map((
        row,
      ) => [
        row.policy_id,
        row.renewal_date,
        row.current_premium_cents,
        row.proposed_premium_cents,
      ]),
      [
        ["FIC-HLA-1001", "2026-07-01", 184500, 193725],
        ["FIC-HLA-1002", "2026-07-10", 126000, 132300],
        ["FIC-HLA-1003", "2026-07-22", 248900, 241433],
      ],
    );
    assert.deepEqual(result.renewals[2], {
      policy_id: "FIC-HLA-1003",
      customer_label: "Fictional Anchor Bakery",
      line_of_business: "Businessowners",
      renewal_date: "2026-07-22",
      days_until_renewal: 21,
      current_premium_cents: 248900,
      proposed_premium_cents: 241433,
      change_cents: -7467,
      change_percent: -3,
      direction: "decrease",
      carrier: "Fictional Indemnity",
      producer: "Fictional Producer A",
      standing: "in_force",
    });
  });

  registerTest(
    "an invalid argument is a tool error, and the next call succeeds",
    async (client) => {
      const callList = (days) =>
        client.callTool({ name: "list_upcoming_renewals", arguments: { days } });
      const { isError, content } = await callList(366);
      assert(isError);
      assert.match(content[0].text, /days must be a whole number from 0 to 365; got 366/);
      assert.equal((await callList(0)).structuredContent.matched, 1);
    },
  );

  registerTest(
    "the syllabus names every module, and each can be read and completed",
    async (client) => {
      const readText = async (uri) => (await client.readResource({ uri })).contents[0].text;
      const { resources } = await client.listResources();
      const modules = resources.filter(({ uri }) => uri.startsWith("course://modules/"));
      const syllabus = await readText("course://syllabus");
      assert.equal(modules.length, 6);
      for (const { uri, title } of modules) {
        assert(syllabus.includes(`**${title}** (${uri})`));
        assert((await readText(uri)).startsWith(`# ${title}\n`));
      }
      const { resourceTemplates: [{ uriTemplate: uri }] } = await client.listResourceTemplates();
      assert.equal(uri, "course://modules/{number}");
      const { completion } = await client.complete({
        ref: { type: "ref/resource", uri },
        argument: { name: "number", value: "" },
      });
      assert.deepEqual(completion.values, ["1", "2", "3", "4", "5", "6"]);
      await assert.rejects(
        readText("course://modules/7"),
        /Unknown module "7". The modules are 1 to 6/,
      );
    },
  );

  registerTest("the three prompts fill in their arguments", async (client) => {
    const getPromptContents = async (name, args) =>
      (await client.getPrompt({ name, arguments: args })).messages.map((message) =>
        message.content
      );
    const { prompts } = await client.listPrompts();
    assert.deepEqual(
      prompts.map(({ name, arguments: [first] }) => [name, first.name, first.required]),
      [
        ["explain", "topic", true],
        ["summarize_module", "module", true],
        ["review_renewals", "days", true],
      ],
    );
    assert.match(
      (await getPromptContents("explain", { topic: "stdio" }))[0].text,
      /"stdio".*everyday analogy/,
    );
    const [module, instruction] = await getPromptContents("summarize_module", { module: "3" });
    assert.match(module.resource.text, /^# Tools/);
    assert.match(instruction.text, /three bullet points/);
    await assert.rejects(
      getPromptContents("summarize_module", { module: "9" }),
      /Unknown module "9"/,
    );
    const { completion } = await client.complete({
      ref: { type: "ref/prompt", name: "summarize_module" },
      argument: { name: "module", value: "4" },
    });
    assert.deepEqual(completion.values, ["4"]);
  });

  registerTest("every call that review_renewals asks for works", async (client) => {
    const { messages: [{ content: { text } }] } = await client.getPrompt({
      name: "review_renewals",
      arguments: { days: "30" },
    });
    assert.match(text, /no advice/);
    const matched = [];
    for (const json of text.match(/\{.*}/g)) {
      const result = await client.callTool({
        name: "list_upcoming_renewals",
        arguments: JSON.parse(json),
      });
      matched.push(result.structuredContent.matched);
    }
    assert.deepEqual(matched, [3, 2, 2, 0]);
  });
}
