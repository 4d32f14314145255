// One request. Every failure becomes an ApiError whose message is fit to show.

export class ApiError extends Error {
  /** @param {string} detail @param {string} code @param {number} status 0 when nothing answered */
  constructor(detail, code, status) {
    super(detail);
    this.code = code;
    this.status = status;
  }
}

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/**
 * @typedef {object} Options
 * @property {Query} [query]
 * @property {unknown} [body] sent as JSON, unless it is a Blob
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 * @property {(response: Response) => Promise<unknown>} [read] for an answer that is not JSON
 */

let askForToken = async () => false;
/** Requests that are refused together share one question. @type {Promise<boolean> | null} */
let asking = null;

/** @param {() => Promise<boolean>} ask answers whether a session was made */
export function whenTokenRequired(ask) {
  askForToken = ask;
}

/**
 * @param {string} method
 * @param {string} path below `/api/`
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  try {
    return await send(method, path, options);
  } catch (error) {
    const needsToken = error instanceof ApiError && error.code === "token_required";
    if (!needsToken || options.token !== undefined) throw error;
    asking ??= askForToken().finally(() => {
      asking = null;
    });
    if (!(await asking)) throw error;
    return send(method, path, options);
  }
}

/** @param {string} path @param {Query} [query] */
export const get = (path, query) => request("GET", path, { query });
/** @param {string} path @param {unknown} [body] @param {Query} [query] */
export const post = (path, body, query) => request("POST", path, { body, query });
/** A list's first page. @param {string} path @param {Query} [query] */
export const getItems = async (path, query) => (await get(path, query)).items;

/** @param {string} path @param {Query} [query] */
export function apiUrl(path, query = {}) {
  const url = new URL(`api/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value != null) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** @param {string} method @param {string} path @param {Options} options */
async function send(method, path, { query, body, token, signal, read }) {
  const headers = new Headers();
  const isFile = body instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  if (body !== undefined) headers.set("Content-Type", type);
  if (token !== undefined) headers.set("Authorization", `Bearer ${token}`);
  let response;
  let text;
  try {
    const sent = isFile ? body : JSON.stringify(body);
    response = await fetch(apiUrl(path, query), { method, headers, body: sent, signal });
    if (response.ok && read) return await read(response);
    text = await response.text();
  } catch {
    throw new ApiError("The server cannot be reached. Is it running?", "unreachable", 0);
  }
  const isJson = text !== "" && response.headers.get("Content-Type")?.includes("json");
  const answer = isJson ? JSON.parse(text) : null;
  if (response.ok) return answer;
  const detail = answer?.detail ?? `The server answered with error ${response.status}.`;
  throw new ApiError(detail, answer?.code ?? "error", response.status);
}
