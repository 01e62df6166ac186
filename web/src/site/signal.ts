import { useEffect, useState } from "preact/hooks";

/** A value outside any screen, which screens can follow. */
export class Signal<T> {
  private readonly followers = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const follower of [...this.followers]) follower();
  }

  /** Gives the way to stop. */
  follow(follower: () => void): () => void {
    this.followers.add(follower);
    return () => this.followers.delete(follower);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [value, setValue] = useState(signal.value);
  useEffect(() => {
    setValue(signal.value);
    return signal.follow(() => setValue(signal.value));
  }, [signal]);
  return value;
}
