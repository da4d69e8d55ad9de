// Fetching this release's own files.

export class NotFetched extends Error {}

/**
 * @param {URL} folder
 * @param {Record<string, string>} [digests] of files that must be checked, since some hosts answer a missing one with
 * a page of their own
 * @returns {(name: string) => Promise<Response>}
 */
export const fetcher =
  (folder, digests = {}) =>
  async (name) => {
    const get = (/** @type {RequestCache} */ cache) =>
      fetch(new URL(name, folder), { cache, integrity: digests[name] });
    // The browser may have kept a wrong answer from before the upload was finished.
    const response = await get("default").catch(() => get("reload").catch(() => null));
    if (!response?.ok) throw new NotFetched(name);
    return response;
  };
