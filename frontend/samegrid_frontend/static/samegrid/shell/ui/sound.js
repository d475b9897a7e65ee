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
const LATE_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;

function wake() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  return audio.resume().catch(() => {});
}

// Safari starts sound only within a tap, and stops it again when the player leaves the page.
for (const type of ["click", "touchend", "keydown", "change"]) addEventListener(type, wake);

/** @param {keyof typeof TUNES} tune */
export async function playSound(tune) {
  const asked = performance.now();
  await wake();
  // Tunes that waited for a tap would all sound at once.
  if (!settings.sound || !audio || performance.now() - asked > LATE_MS) return;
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
