// The room over HTTP.

import { language, t } from "./words.js";

export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ error, message, details }) {
    super(message);
    this.code = error;
    this.details = details;
  }
}

/** @param {string} path @param {Record<string, string>} [query] */
export function address(path, query = {}) {
  return `/api/v1${path}?${new URLSearchParams({ ...query, lang: language })}`;
}

/** @param {string} url @param {RequestInit} [options] */
export async function fetched(url, options) {
  const unreachable = { error: "unreachable", message: t("page.unreachable"), details: {} };
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Refused(refusal?.message ? refusal : unreachable);
}

/** @param {string} path @param {Record<string, string>} [query] */
export async function get(path, query) {
  return (await fetched(address(path, query))).json();
}

/** @param {string} path @param {unknown} [body] */
export async function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetched(address(path), options);
  return response.status === 204 ? null : response.json();
}

/** What the room offers. Filled by `beginSession`, before anything is drawn. */
export const offer = /** @type {Offer} */ ({});

export async function beginSession() {
  Object.assign(offer, await post("/session"));
}
