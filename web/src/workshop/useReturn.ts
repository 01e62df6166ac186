import { useEffect, useRef } from "preact/hooks";

/** Calls back when the user returns to this page, from another tab or window or by Back. */
export function useReturn(callback: () => void): void {
  const latest = useRef(callback);
  latest.current = callback;
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("focus", () => latest.current(), { signal });
    const onShow = (event: PageTransitionEvent) => {
      if (event.persisted) latest.current();
    };
    addEventListener("pageshow", onShow, { signal });
    return () => listening.abort();
  }, []);
}
