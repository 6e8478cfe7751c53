// A few quiet sounds, made of sliding tones.

interface Tone {
  wave: OscillatorType;
  /** In hertz, at its start and at its end. */
  from: number;
  to: number;
  /** In seconds. */
  after: number;
  lasts: number;
  loudness: number;
}

const slide = (wave: OscillatorType, from: number, to: number, lasts: number, loudness = 1, after = 0): Tone => ({
  wave,
  from,
  to,
  after,
  lasts,
  loudness,
});
const tune = (notes: number[], step: number, lasts: number, loudness = 0.6) =>
  notes.map((note, index) => slide("sine", note, note, lasts, loudness, index * step));
// A bell's partials: the hum, the prime, the minor third, the fifth and the octave.
const bell = (prime: number, lasts: number) =>
  [0.5, 1, 1.2, 1.5, 2].map((part, index) => slide("sine", prime * part, prime * part, lasts / (1 + index / 2), 0.4));

const sounds: Record<string, Tone[]> = {
  hit: [slide("triangle", 260, 90, 0.09)],
  miss: [slide("sine", 700, 420, 0.07, 0.25)],
  hurt: [slide("sawtooth", 150, 60, 0.16, 0.45)],
  kill: [slide("triangle", 220, 45, 0.24), slide("sine", 440, 110, 0.18, 0.4, 0.03)],
  spell: [slide("sine", 380, 1100, 0.2, 0.45), slide("sine", 570, 1650, 0.2, 0.2, 0.03)],
  heal: tune([392, 494, 587], 0.07, 0.3, 0.4),
  pick_up: tune([587, 784], 0.05, 0.1, 0.45),
  gold: tune([1319, 1760], 0.05, 0.18, 0.25),
  learn: tune([440, 554, 659, 880], 0.08, 0.4, 0.4),
  door: [slide("triangle", 110, 75, 0.1, 0.8), slide("triangle", 160, 130, 0.04, 0.4, 0.08)],
  stairs: tune([330, 262, 220, 165], 0.09, 0.2),
  battle: [slide("triangle", 110, 104, 0.35), slide("triangle", 156, 147, 0.35, 0.6, 0.09)],
  warning: tune([622, 466], 0.11, 0.14),
  win: [...bell(392, 3), ...tune([523, 659, 784, 1047], 0.16, 0.9, 0.35)],
  death: bell(147, 3),
  ring: bell(784, 0.9),
};

const volume = 0.09;

export class Speaker {
  private context: AudioContext | undefined;
  private sounding = 0;

  /** Safari lets a page make sounds only once it has started to within a touch. */
  unlock(): void {
    if (!this.context) this.sound([slide("sine", 440, 440, 0.02, 0.002)]);
  }

  play(names: readonly string[]): void {
    const tones = [...new Set(names)].flatMap((name) => sounds[name] ?? []);
    // Opening the sound device takes longer than an animation frame, so the picture goes first.
    if (tones.length > 0) setTimeout(() => this.sound(tones), this.context ? 0 : 30);
  }

  private sound(tones: Tone[]): void {
    // Sounds that a browser holds back would all come at once with the first touch.
    if (!("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false || this.sounding > 24) return;
    this.context ??= new AudioContext();
    const { context } = this;
    context.resume().catch(() => {});
    for (const { wave, from, to, after, lasts, loudness } of tones) {
      const start = context.currentTime + after;
      const oscillator = new OscillatorNode(context, { type: wave, frequency: from });
      const envelope = new GainNode(context, { gain: 0 });
      oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + lasts);
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume * loudness, start + 0.006)
        .exponentialRampToValueAtTime(0.0001, start + lasts);
      oscillator.connect(envelope).connect(context.destination);
      oscillator.addEventListener("ended", () => {
        // A running context keeps a thread busy.
        if (--this.sounding === 0) context.suspend().catch(() => {});
      });
      ++this.sounding;
      oscillator.start(start);
      oscillator.stop(start + lasts + 0.2);
    }
  }
}
