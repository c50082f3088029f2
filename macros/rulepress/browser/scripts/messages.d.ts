/** What pages and workers say to each other. */

/** Why a call to the engine failed. Each has a phrase, `engine-…`. */
export type Failure = "fetch" | "stale" | "unsupported" | "timeout" | "crash";

/** The first message to the engine's worker: the full addresses of its files, and whom it plays for. */
export type Launch = { pyodide: string; stdlib: string; archives: string[]; root: string; language: string };

/** From the engine's worker: the bytes that it has so far, a result as JSON, or a failure. */
export type Reply = { fetched: number } | { result: string } | { failure: Failure; detail: string };

/** To the service worker, about the game whose list is at this address. */
export type Order = { do: "keep" | "forget" | "tell"; list: string };

/** From the service worker. */
export type Report = { progress: number } | { state: "kept" | "outdated" | "not-kept" | "full" | "failed" };

/** What there is to keep of one game. `packing/offline.py` writes it. */
export type List = {
  version: string;
  bytes: number;
  files: Record<string, [hash: string, bytes: number, title?: string]>;
  /** The page that stands in for any other, by the folder of each language. */
  notKept: Record<string, string>;
};
