/** Books of policies: bytes -> tables -> records -> links -> terms. Nothing here knows MCP. */
export { readFiles } from "./load_files.ts";
export * from "./model.ts";
export { bookFromCsv } from "./read.ts";
export { loadSample, SAMPLE_DATE } from "./sample.ts";
export { BookWatch } from "./watch.ts";
