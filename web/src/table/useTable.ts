import { useEffect, useRef, useState } from "preact/hooks";
import { markTipSeen } from "../preferences";
import type { Choice, Hinted, Prompt, Settings } from "../protocol";
import { Connection, type Request } from "./connection";
import { EMPTY, Playback, type Stage } from "./playback";

export interface LiveTable {
  stage: Stage;
  /** The prompt, when this screen may act on it: nothing is in flight or being acted out. */
  asked?: Prompt;
  settled: boolean;
  online: boolean;
  /** Why the server refused the last request. */
  refusal: string;
  fatal: string;
  hint?: Hinted;
  choicesFor(target: string): Choice[];
  choose(choice: Choice): void;
  undo(): void;
  askHint(): void;
  configure(settings: Settings): void;
  begin(): void;
  skip(): void;
  unveil(unveiled: boolean): void;
}

export function useTable(id: string): LiveTable {
  const [stage, setStage] = useState(EMPTY);
  const [online, setOnline] = useState(true);
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState("");
  const [fatal, setFatal] = useState("");
  const [hint, setHint] = useState<Hinted>();
  const live = useRef<{ connection: Connection; playback: Playback }>();

  useEffect(() => {
    const playback = new Playback(setStage, (version) =>
      connection.send({ kind: "seen", version }),
    );
    const connection: Connection = new Connection(
      id,
      (reply) => {
        setOnline(true);
        setWaiting(false);
        if (reply.kind === "scene") playback.add(reply);
        else if (reply.kind === "hinted") setHint(reply);
        else if (!reply.fatal) setRefusal(reply.message);
        else {
          setFatal(reply.message);
          connection.close();
        }
      },
      () => setOnline(false),
    );
    live.current = { connection, playback };
    return () => connection.close();
  }, [id]);

  const send = (request: Request) => {
    setRefusal("");
    setWaiting(live.current?.connection.send(request) ?? false);
  };
  const version = stage.scene?.version ?? 0;
  const settled = online && !waiting && !stage.playing && !stage.opening;
  const prompt = stage.scene?.view.prompt;
  const asked = settled && prompt?.choices.length ? prompt : undefined;

  return {
    stage,
    asked,
    settled,
    online,
    refusal,
    fatal,
    hint: asked && hint?.version === version ? hint : undefined,
    choicesFor: (target) => asked?.choices.filter((choice) => choice.target === target) ?? [],
    choose: ({ option, follow_up, tip }) => {
      if (!asked) return;
      markTipSeen(tip);
      send({ kind: "choose", version, seat: asked.seat, option, follow_up });
    },
    // Sent even when it is closed, so that the server says why.
    undo: () => settled && send({ kind: "undo", version }),
    askHint: () => asked && send({ kind: "hint", version }),
    configure: (settings) => send({ kind: "configure", settings }),
    begin: () => live.current?.playback.begin(),
    unveil: (unveiled) => live.current?.playback.unveil(unveiled),
    skip: () => stage.playing && live.current?.playback.skip(),
  };
}

export function hintedChoice({ asked, hint }: LiveTable): Choice | undefined {
  return asked?.choices.find((choice) => choice.option === hint?.option && !choice.follow_up);
}
