// Sound, made in the page from short tones. It is off until the player turns it on.

import { choose, state } from "./state.ts";

/** Seconds from now, seconds long, the pitch in hertz at its start and its end, and its wave. */
export type Beep = [start: number, length: number, from: number, to: number, wave?: OscillatorType];

const VOLUME = 0.07;

export const WIN_TUNE: Beep[] = [
  [0, 0.14, 523, 523],
  [0.1, 0.14, 659, 659],
  [0.2, 0.14, 784, 784],
  [0.3, 0.35, 1047, 1047],
];
export const LOSS_TUNE: Beep[] = [
  [0, 0.2, 330, 311],
  [0.18, 0.35, 262, 196],
];

let audio: AudioContext | undefined;
/** All the tones of the latest sound pass through this. */
let latestSound: AudioNode | undefined;

function playBeep(output: AudioNode, [start, length, from, to, wave]: Beep, now: number): void {
  const { context } = output;
  const [begin, end] = [now + start, now + start + length];
  const oscillator = context.createOscillator();
  oscillator.type = wave ?? "triangle";
  oscillator.frequency.setValueAtTime(from, begin);
  oscillator.frequency.exponentialRampToValueAtTime(to, end);
  // Fading in and out keeps a tone from clicking.
  const volume = context.createGain();
  volume.gain.setValueAtTime(0, begin);
  volume.gain.linearRampToValueAtTime(VOLUME, begin + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(volume).connect(output);
  oscillator.start(begin);
  oscillator.stop(end);
}

export function playSound(beeps: Beep[], delay = 0): void {
  if (state.choices.sound !== "on") {
    return;
  }
  try {
    audio ??= new AudioContext();
    // A browser may hold sound back, as before the first click. Then only the latest one waits.
    if (audio.state !== "running") {
      latestSound?.disconnect();
    }
    latestSound = audio.createGain();
    latestSound.connect(audio.destination);
    for (const beep of beeps) {
      playBeep(latestSound, beep, audio.currentTime + delay);
    }
    audio.resume().catch(() => {});
  } catch {
    // Where there is no audio, the page still shows everything.
  }
}

export function toggleSound(): void {
  choose({ sound: state.choices.sound === "on" ? "off" : "on" });
  playSound([[0, 0.12, 660, 880]]);
}
