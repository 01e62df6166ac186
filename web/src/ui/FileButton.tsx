import { useRef } from "preact/hooks";

type Props = { accept: string; children: string } & (
  | { onFile(file: File): void }
  | { onFiles(files: File[]): void }
);

export function FileButton(props: Props) {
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
        multiple={"onFiles" in props}
        onChange={({ currentTarget: chooser }) => {
          const files = [...(chooser.files ?? [])];
          if (files[0]) {
            if ("onFiles" in props) props.onFiles(files);
            else props.onFile(files[0]);
          }
          chooser.value = "";
        }}
      />
    </>
  );
}
