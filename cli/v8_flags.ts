/** How V8 is tuned, in the binary and in the entries that `config` prints. */
export const V8_FLAGS = "--v8-flags=" + [
  // Deno's code cache then holds every function, and later starts compile nothing.
  "--no-lazy",
  // Garbage is collected sooner, which keeps a flood of requests under 150 MB.
  "--max-semi-space-size=8",
  "--heap-growing-percent=50",
  // Little survives a minor collection, so helper threads cost a load more than they save.
  "--no-parallel-scavenge",
].join();
