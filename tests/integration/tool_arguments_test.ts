// @ts-nocheck Tests are untyped.
/** Arguments as models and hosts send them, and schemas as hosts accept them. */
import assert from "node:assert/strict";
import { buildReferenceFiles } from "../../scripts/reference.ts";
import REFERENCE from "../../docs/tools.md" with { type: "text" };
import SNAPSHOT from "../fixtures/tools.json" with { type: "text" };
import { JsonRpcConnection } from "../support/harness.ts";

Deno.test("a number in quotes is that number, and text stays text", async () => {
  await using connection = new JsonRpcConnection();
  assert.deepEqual(
    await connection.callList({ days: "365", min_change_percent: "7.5", from_days: "-3" }),
    await connection.callList({ days: 365, min_change_percent: 7.5, from_days: -3 }),
  );
  assert.equal((await connection.callList({ days: 365, match: "1002" })).matched, 1);
});

Deno.test("what is not a whole number is an error that names the argument", async () => {
  await using connection = new JsonRpcConnection();
  const values = [true, [], [30], {}, "0x10", "1e2", "$1,200", 30.5, "30.5", -1, 1e12];
  for (const value of values) {
    assert.match(
      await connection.getListError({ days: value }),
      /days .*must be a whole number from 0 to 365/,
    );
  }
  for (const value of ["", " ", ...values]) {
    const { isError, content } = await connection.callTool("calculate_premium_change", {
      current_cents: 1,
      renewal_cents: value,
    });
    assert(isError);
    assert.match(content[0].text, /renewal_cents .*must be a whole number from 1 to 100000000000/);
  }
  assert.match(
    await connection.getListError({ days: 1, sort: "size" }),
    /sort must be one of date, /,
  );
});

Deno.test("null or blank for an optional argument means absent", async () => {
  await using connection = new JsonRpcConnection();
  const names = Object.keys(JSON.parse(SNAPSHOT)[1].inputSchema.properties);
  for (const blank of [null, "", " "]) {
    const blanks = Object.fromEntries(names.map((name) => [name, blank]));
    assert.deepEqual(
      await connection.callList({ ...blanks, days: 30 }),
      await connection.callList({ days: 30 }),
    );
    assert.deepEqual(await connection.callList(blanks), await connection.callList({ days: 30 }));
  }
});

Deno.test("false or an empty list for an optional argument means absent", async () => {
  await using connection = new JsonRpcConnection();
  for (const refs of [[], [""]]) {
    assert.deepEqual(
      await connection.callList({ changed: false, refs, from_days: 0 }),
      await connection.callList({}),
    );
  }
});

Deno.test("a date overrides a 0, and the result's query asks for the same again", async () => {
  await using connection = new JsonRpcConnection();
  const august = { from_date: "2026-08-01", to_date: "2026-08-31" };
  const result = await connection.callList({ ...august, days: 0, from_days: 0 });
  assert.deepEqual(
    result.renewals,
    (await connection.callList({ from_days: 31, days: 61 })).renewals,
  );
  const defaults = { offer: "any", status: "active", per: "policy", sort: "date", offset: 0 };
  assert.deepEqual(result.query, { ...august, ...defaults });
  assert.deepEqual(await connection.callList(result.query), result);
});

Deno.test("arguments that cannot be meant are an error, never an empty list", async () => {
  await using connection = new JsonRpcConnection();
  for (
    const [args, message] of [
      [{ to_date: "2026-02-30" }, /to_date must be a date as YYYY-MM-DD; got "2026-02-30"/],
      [{ days: 1, from_date: "7/1/2026" }, /from_date must be a date as YYYY-MM-DD/],
      [{ to_date: "20260801" }, /to_date must be a date as YYYY-MM-DD/],
      [{ from_date: "2026-07-01" }, /days is missing.*to_date/],
      [{ changed: true }, /--previous FILE/],
      [{ refs: ["carrier:nothing"] }, /refs has "carrier:nothing", which is no group or account/],
      [{ days: 1, to_date: "2026-08-01" }, /days or to_date, not both/],
      [{ days: 1, from_days: -1, from_date: "2026-06-01" }, /from_days or from_date, not both/],
      [{ days: 1, from_days: 2 }, /starts on 2026-07-03, after its end on 2026-07-02/],
      [{ to_date: "2026-06-30" }, /starts on 2026-07-01, after its end/],
      [{ days: 9, min_change_percent: 15, max_change_percent: 0 }, /0 is a threshold too/],
      [{ days: 9, min_change_cents: 0, max_change_percent: -10 }, /0 is a threshold too/],
    ]
  ) assert.match(await connection.getListError(args), message);
});

Deno.test("an empty prompt argument is missing", async () => {
  await using connection = new JsonRpcConnection();
  for (
    const [name, argument] of [
      ["explain", "topic"],
      ["summarize_module", "module"],
      ["review_renewals", "days"],
    ]
  ) {
    for (const blank of ["", " "]) {
      const { error } = await connection.sendRequest("prompts/get", {
        name,
        arguments: { [argument]: blank },
      });
      assert.match(error.message, new RegExp(`${argument} is missing`));
    }
  }
});

Deno.test("an unknown argument is an error that lists the real ones", async () => {
  await using connection = new JsonRpcConnection();
  assert.match(
    await connection.getListError({ days: 30, state: "ME" }),
    /"state": the arguments are days, from_days, from_date/,
  );
  assert.equal((await connection.callList({ days: 30, wait_for_previous: true })).matched, 3);
});

Deno.test("schemas hold nothing that a host has refused, and describe every input", async () => {
  await using connection = new JsonRpcConnection();
  const { tools } = (await connection.sendRequest("tools/list")).result;
  assert.doesNotMatch(
    JSON.stringify(tools),
    /"(\$schema|\$ref|exclusiveM\w+|(any|one|all)Of|null)"|"type":\[/,
  );
  for (const { inputSchema } of tools) {
    assert(Object.values(inputSchema.properties).every(({ description }) => description));
  }
});

Deno.test("the snapshot and the tool reference are what `deno task reference` writes", async () => {
  await using connection = new JsonRpcConnection();
  const files = buildReferenceFiles((await connection.sendRequest("tools/list")).result.tools);
  assert.deepEqual(JSON.parse(files["tests/fixtures/tools.json"]), JSON.parse(SNAPSHOT));
  assert.equal(files["docs/tools.md"], REFERENCE);
});
