import { useEffect, useState } from "preact/hooks";
import { hostKey } from "./access";
import type { NewTable } from "./protocol";

export const PERSON = "person";
export const FRIEND = "friend";
export const DM = "dm";
export const CAMPAIGN = "campaign";
export const [HOST, INVITED, WATCHER, FREE] = ["host", "invited", "watcher", ""];

export class Forbidden extends Error {}

async function ask(path: string, method = "GET", body?: BodyInit): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${hostKey()}` },
    body,
  }).catch(() => {
    throw new Error("Underhall is not answering. Is it still running?");
  });
  if (response.ok) return response;
  const why = (await response.json().catch(() => null))?.detail ?? response.statusText;
  throw response.status === 403 ? new Forbidden(why) : new Error(why);
}

export async function call<T>(path: string, method = "GET", body?: unknown): Promise<T> {
  const sent = body === undefined || body instanceof File ? body : JSON.stringify(body);
  return (await ask(path, method, sent)).json().catch(() => null);
}

/** Posts to a route that lays a table, and goes there. */
export async function lay(path: string, body?: unknown): Promise<void> {
  const { id } = await call<{ id: string }>(path, "POST", body);
  location.assign(`/table/${id}`);
}

/** The ending of a game links to the home page with the table whose guests come along. */
export const startTable = (request: NewTable) =>
  lay("/tables", { ...request, after: new URLSearchParams(location.search).get("after") ?? "" });
export const loadSave = (file: File) =>
  lay(`/saves?${new URLSearchParams({ name: file.name.slice(-100) })}`, file);

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A plain link cannot carry the host's key. */
export const downloadSave = async (table: string, title: string) =>
  download(`${title}.json`, await (await ask(`/tables/${table}/save`)).blob());

export function useFetched<T>(path: string) {
  const [value, setValue] = useState<T>();
  const [error, setError] = useState<Error>();
  const refresh = () => void call<T>(path).then(setValue, setError);
  useEffect(refresh, [path]);
  return { value, refresh, problem: error?.message ?? "", forbidden: error instanceof Forbidden };
}
