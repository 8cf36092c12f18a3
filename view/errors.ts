/** Turns a failed request into text for a person. The tool's own errors are written for a model. */

/** An error whose message is written for the user. */
export class DisplayError extends Error {}

/** A tool result with `isError`. */
export class ToolError extends Error {}

/** The errors about a file or a setting are written for the user, and name the fix. */
const SETUP_ERROR = /^(--previous: )?Cannot (read|use) /;

export interface ErrorDescription {
  message: string;
  /** The original text, if `message` does not include it. */
  detail?: string;
  /** False if the same request would fail again. */
  isRetryable: boolean;
}

/** What to tell the user about `error`. */
export function describeError(error: unknown): ErrorDescription {
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof DisplayError || (error instanceof ToolError && SETUP_ERROR.test(detail))) {
    return { message: detail, isRetryable: true };
  }
  if (error instanceof ToolError) {
    return { message: describeToolError(detail), detail, isRetryable: false };
  }
  const message = "The request did not get through. Try again, or ask in the chat.";
  return { message, detail, isRetryable: true };
}

function describeToolError(text: string): string {
  const field = /needs an? (\w+) column/.exec(text)?.[1];
  if (field) return `This list needs a column that the book lacks: ${field.replaceAll("_", " ")}.`;
  if (text.includes("--previous")) return "There is no previous export to compare this book with.";
  if (/\brefs?\b/.test(text)) return "That account or group is no longer in the book.";
  return "These filters do not describe a list that can be shown.";
}
