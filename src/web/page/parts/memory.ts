// The few things that the page remembers apart from the game. A browser may refuse, and then they last for the visit.

type Item = "zoom" | "language" | "told_local";

export function recall(item: Item): string | undefined {
  try {
    return localStorage.getItem(`arkanum.${item}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(item: Item, value: string): void {
  try {
    localStorage.setItem(`arkanum.${item}`, value);
  } catch {
    // The game's own storage tells the player of this.
  }
}
