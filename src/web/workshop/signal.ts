// Something that happens, and those who want to hear of it.

export class Signal<Value = void> {
  private readonly listeners: ((value: Value) => void)[] = [];

  listen(listener: (value: Value) => void): void {
    this.listeners.push(listener);
  }

  tell(value: Value): void {
    for (const listener of this.listeners) listener(value);
  }
}

/** However often it is called meanwhile, `work` runs once after that many milliseconds. */
export function batched(pause: number, work: () => void): () => void {
  let isPlanned = false;
  return () => {
    if (isPlanned) return;
    isPlanned = true;
    setTimeout(() => {
      isPlanned = false;
      work();
    }, pause);
  };
}
