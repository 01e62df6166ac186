import { useEffect, useRef } from "preact/hooks";
import { download, useFetched } from "../api";
import { language } from "../language";
import { addressOf } from "../navigation";
import type { Exported } from "../protocol";
import { _ } from "../words";
import { editorLink, workPath } from "./useDraft";

/** The printed sheet, on show. The content policy allows no `<style>`, so its rules are adopted. */
export function Printout({ id }: { id: string }) {
  const { value: sheet, problem } = useFetched<Exported>(workPath(id, "/sheet"));
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const paper = frame.current?.contentWindow as (Window & typeof globalThis) | undefined;
    if (!sheet || !paper) return;
    const [style = "", rules = ""] = sheet.text.match(/<style>(.*?)<\/style>/s) ?? [];
    const page = new DOMParser().parseFromString(sheet.text.replace(style, ""), "text/html");
    const styles = new paper.CSSStyleSheet();
    styles.replaceSync(rules);
    paper.document.adoptedStyleSheets = [styles];
    paper.document.documentElement.lang = language();
    paper.document.title = document.title = page.title;
    paper.document.body.replaceWith(page.body);
  }, [sheet]);
  return (
    <main class="workshop">
      <div class="top">
        <a class="button" href={addressOf(editorLink(id))}>
          {_("Back to the editor")}
        </a>
        <h1 class="work-title problem">{problem}</h1>
        <button
          type="button"
          disabled={!sheet}
          onClick={() => download(`${document.title}.html`, sheet?.text ?? "")}
        >
          {_("Download")}
        </button>
        <button
          type="button"
          class="main"
          disabled={!sheet}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          {_("Print")}
        </button>
      </div>
      {sheet && <iframe ref={frame} class="paper" title={_("The sheet")} />}
    </main>
  );
}
