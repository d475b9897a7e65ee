/** Brief synthesised tones, silent unless the player has switched sound on. */
import { settings } from "../settings.js";

const TUNES = {
  move: [392],
  count: [440],
  start: [880],
  rival: [587, 494],
  finish: [523, 659, 784],
};
const NOTE_SECONDS = 0.11;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.08, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}
