import { useEffect, useState } from "preact/hooks";
import type { NewTable } from "./protocol";

export const PERSON = "person";
export const DM = "dm";
export const CAMPAIGN = "campaign";

export async function call<T>(path: string, method = "GET", body?: unknown): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => {
    throw new Error("Underhall is not answering. Is it still running?");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Error(answer?.detail ?? response.statusText);
  return answer;
}

export async function startTable(request: NewTable): Promise<void> {
  const { id } = await call<{ id: string }>("/tables", "POST", request);
  location.assign(`/table/${id}`);
}

export function useFetched<T>(path: string) {
  const [value, setValue] = useState<T>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    call<T>(path).then(setValue, (error: Error) => setProblem(error.message));
  }, [path]);
  return { value, setValue, problem };
}
