/** `deno task view`: compiles the view's TypeScript to the script that `view/page.ts` embeds. */
import { hash } from "node:crypto";

const ROOT_URL = new URL("..", import.meta.url);
export const COMPILED_VIEW_URL = new URL("view/compiled.js", ROOT_URL);

/**
 * A hash of the source files that the bundler's comments in `script` name. It shows whether a script
 * is stale, which its text cannot: each release of Deno may format that differently.
 */
export function hashSources(script: string): string {
  const paths = Array.from(script.matchAll(/^\/\/ (\S+\.ts)$/gm), ([, path]) => path);
  return hash("sha256", paths.map((path) => Deno.readTextFileSync(new URL(path, ROOT_URL))).join());
}

async function compileView(): Promise<string> {
  const { success, stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--platform", "browser", "view/main.ts"],
    cwd: ROOT_URL,
    stderr: "inherit",
  }).output();
  if (!success) throw new Error("deno bundle failed for view/main.ts.");
  const script = new TextDecoder().decode(stdout);
  return `// Generated from view/main.ts by \`deno task view\`. Do not edit.
// Sources: ${hashSources(script)}
// deno-fmt-ignore-file
// deno-lint-ignore-file
${script}`;
}

if (import.meta.main) await Deno.writeTextFile(COMPILED_VIEW_URL, await compileView());
