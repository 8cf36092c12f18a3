/** Finds the values of a string pool that hold some words. */
import type { StringPool } from "../book/model.ts";

/** The index at which `word` next occurs in `text`, from `start` on, or -1. */
export type FindWord = (text: string, word: string, start: number) => number;

const SPACE = " ".charCodeAt(0);

/** 1 for each value of the pool that holds all of `words`. Undefined if none does. */
export function searchPool(
  { text, starts }: StringPool,
  { words, findWord }: { words: string[]; findWord: FindWord },
): Uint8Array | undefined {
  if (words.length === 0) return undefined;
  let mask: Uint8Array | undefined;

  // Each word in turn skips to the next value that holds it, so the rarest word bounds the cost.
  let code = 0;
  let foundCount = 0;
  for (let step = 0;; step++) {
    const index = findWord(text, words[step % words.length], starts[code]);
    if (index < 0) return mask;
    foundCount = index < starts[code + 1] ? foundCount + 1 : 1;
    while (starts[code + 1] <= index) code++;
    if (foundCount < words.length) continue;
    mask ??= new Uint8Array(starts.length);
    mask[code++] = 1;
    foundCount = 0;
  }
}

export function findSubstring(text: string, word: string, start: number): number {
  return text.indexOf(word, start);
}

export function findWholeWord(text: string, word: string, start: number): number {
  let index = text.indexOf(word, start);
  while (
    index >= 0 && (isWordCharacter(text, index - 1) || isWordCharacter(text, index + word.length))
  ) {
    index = text.indexOf(word, index + 1);
  }
  return index;
}

function isWordCharacter(text: string, index: number): boolean {
  // Most words end at a space or a line feed, which need no Unicode lookup.
  return text.charCodeAt(index) > SPACE && /[\p{L}\p{M}\p{N}]/u.test(text[index]);
}
