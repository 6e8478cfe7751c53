// The mouse and fingers on the canvas: clicks, hovering and the wheel; taps, holds and swipes.
import type { Stage } from "../canvas/stage.ts";
import type { Game, Input, Point } from "../engine/game.ts";

type Button = Extract<Input, { type: "click" }>["button"];

const holdTime = 420;
/** In CSS pixels: how far a tap may slip, and how far a swipe or the wheel goes for one notch. */
const slip = 12;
const swipeNotch = 36;
const wheelNotch = 50;

interface Touch {
  first: PointerEvent;
  /** Where its last notch was. */
  y: number;
  isTap: boolean;
  hold: ReturnType<typeof setTimeout>;
}

export function listenToPointer(stage: Stage, game: Game): void {
  const { box } = stage;
  let touch: Touch | undefined;
  let hovered: Point | undefined;
  let wheeled = 0;

  const click = (event: MouseEvent, button: Button) => {
    const at = stage.cellUnder(event);
    if (at) game.feed({ type: "click", at, button });
  };
  const hover = (at: Point | undefined) => {
    if (at?.x !== hovered?.x || at?.y !== hovered?.y) game.feed(at ? { type: "hover", at } : { type: "hover" });
    hovered = at;
  };
  const spoilTap = () => {
    if (!touch) return;
    clearTimeout(touch.hold);
    touch.isTap = false;
  };
  const swipe = (moving: Touch, event: PointerEvent) => {
    if (Math.hypot(event.clientX - moving.first.clientX, event.clientY - moving.first.clientY) > slip) spoilTap();
    while (Math.abs(event.clientY - moving.y) >= swipeNotch) {
      const way = Math.sign(event.clientY - moving.y);
      moving.y += way * swipeNotch;
      click(moving.first, way > 0 ? "wheel_up" : "wheel_down");
    }
  };

  box.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") {
      if (event.button === 0 || event.button === 2) click(event, event.button === 0 ? "left" : "right");
      return;
    }
    // A second finger makes a pinch, which is the browser's.
    spoilTap();
    if (!event.isPrimary) return;
    const hold = setTimeout(() => {
      spoilTap();
      click(event, "right");
    }, holdTime);
    touch = { first: event, y: event.clientY, isTap: true, hold };
  });
  box.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") hover(stage.cellUnder(event));
    else if (touch && event.isPrimary) swipe(touch, event);
  });
  box.addEventListener("pointerup", () => {
    const tapped = touch?.isTap && touch.first;
    spoilTap();
    touch = undefined;
    if (tapped) click(tapped, "left");
  });
  box.addEventListener("pointercancel", () => {
    spoilTap();
    touch = undefined;
  });
  // The browser would follow a tap with a click on whatever the tap has brought up.
  box.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  box.addEventListener("pointerleave", () => hover(undefined));
  box.addEventListener("contextmenu", (event) => event.preventDefault());
  const wheel = (event: WheelEvent) => {
    if (event.ctrlKey) return;
    wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * wheelNotch;
    if (Math.abs(wheeled) < wheelNotch) return;
    click(event, wheeled < 0 ? "wheel_up" : "wheel_down");
    wheeled = 0;
  };
  box.addEventListener("wheel", wheel, { passive: true });
}
