// Fetching this release's own files.

export class NotFetched extends Error {}

/**
 * @param {URL} folder
 * @returns {(name: string) => Promise<Response>}
 */
export const fetcher = (folder) => async (name) => {
  const response = await fetch(new URL(name, folder)).catch(() => null);
  if (!response?.ok) throw new NotFetched(name);
  return response;
};
