import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Link } from "../protocol";
import { _ } from "../words";

/** The blank margin that a QR code needs, in dots. */
const QUIET_ZONE = 4;

function QrCode({ rows, label }: { rows: string[]; label: string }) {
  const dots = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return (
    <svg class="qr" role="img" viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}>
      <title>{_("QR code: {label}", { label })}</title>
      <path d={dots.join("")} />
    </svg>
  );
}

interface Props {
  label: string;
  address: string;
  link: Link;
  help: string;
  children?: ComponentChildren;
}

export function LinkBox({ label, address, link, help, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const url = address + link.path;
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // A plain http:// address on a home network has no `navigator.clipboard`.
      document.execCommand("copy");
    }
    setCopied(url);
  };
  return (
    <div class="link-box">
      <QrCode rows={link.qr} label={label} />
      <div>
        <p>{help}</p>
        <input ref={field} type="text" readOnly aria-label={label} value={url} />
        <div class="buttons">
          <button type="button" class="main" onClick={copy}>
            {copied === url ? _("Copied") : _("Copy the link")}
          </button>
          {children}
        </div>
      </div>
    </div>
  );
}
