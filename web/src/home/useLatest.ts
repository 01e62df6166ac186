import { useEffect } from "preact/hooks";
import type { TableCard, TablePage } from "../protocol";
import { readForHost, writeForHost } from "../storage";

type Latest = Pick<TableCard, "id" | "title">;

/** The table to go back to. It is remembered, so that the page does not jump as the list comes. */
export function useLatest(page?: TablePage): Latest | undefined {
  const found = page?.tables.find((table) => !table.over && !table.problem);
  useEffect(() => {
    if (page)
      writeForHost("latest", JSON.stringify(found && { id: found.id, title: found.title }) ?? "");
  }, [page]);
  if (page) return found;
  const kept = readForHost("latest");
  return kept ? JSON.parse(kept) : undefined;
}
