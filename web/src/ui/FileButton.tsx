import { useRef } from "preact/hooks";

export function FileButton(props: { accept: string; onFile(file: File): void; children: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        class="unseen"
        hidden
        accept={props.accept}
        onChange={({ currentTarget: chooser }) => {
          const file = chooser.files?.[0];
          if (file) props.onFile(file);
          chooser.value = "";
        }}
      />
    </>
  );
}
