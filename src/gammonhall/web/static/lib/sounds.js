// Every sound is synthesised, so there is nothing to download.

/** @typedef {"roll" | "step" | "pin" | "pass" | "turn" | "message" | "suggestion" | "low" | "win" | "loss" | "call"} Sound */

/** @type {AudioContext | null} */
let audio = null;
const TOO_LATE = 300;

function started() {
  return globalThis.AudioContext ? audio ??= new AudioContext() : null;
}

/** Browsers, iOS above all, keep silent until the audio is started from within a touch or a key press. */
export function unlockOnTouch() {
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => {
      const context = started();
      if (context && context.state !== "running") context.resume().catch(() => {});
    }, { capture: true, passive: true });
  }
}

/**
 * @param {AudioContext} context
 * @param {AudioNode} source
 * @param {number} start
 * @param {number} length
 * @param {number} volume
 */
function fade(context, source, start, length, volume) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.003);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  source.connect(gain).connect(context.destination);
}

/** @type {(context: AudioContext, delay: number, pitch: number, length: number, volume: number) => void} */
function tone(context, delay, pitch, length, volume) {
  const start = context.currentTime + delay;
  const oscillator = context.createOscillator();
  oscillator.frequency.value = pitch;
  fade(context, oscillator, start, length, volume);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/**
 * Wood on wood: a burst of filtered noise over a low thump.
 * @type {(context: AudioContext, delay: number, pitch: number, volume: number) => void}
 */
function knock(context, delay, pitch, volume) {
  const length = 0.06, start = context.currentTime + delay;
  const noise = context.createBufferSource();
  noise.buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  noise.buffer.getChannelData(0).forEach((_, at, samples) => samples[at] = Math.random() * 2 - 1);
  const band = context.createBiquadFilter();
  band.type = "bandpass";
  band.frequency.value = pitch;
  band.Q.value = 4;
  fade(context, noise.connect(band), start, length, volume);
  noise.start(start);
  tone(context, delay, pitch / 5, length, volume / 4);
}

/** @type {(context: AudioContext, pitches: number[], gap: number, volume: number) => void} */
function chime(context, pitches, gap, volume) {
  pitches.forEach((pitch, at) => tone(context, at * gap, pitch, 0.45, volume));
}

/** @type {Record<Sound, (context: AudioContext) => void>} */
const SOUNDS = {
  roll: (context) =>
    [0, 0.05, 0.12, 0.16].forEach((delay) => knock(context, delay, 2200 + Math.random() * 1200, 0.4 - delay)),
  step: (context) => knock(context, 0, 1000 + Math.random() * 150, 0.8),
  pin: (context) => [800, 560].forEach((pitch, at) => knock(context, at * 0.07, pitch, 1)),
  pass: (context) => tone(context, 0.2, 196, 0.25, 0.15),
  turn: (context) => chime(context, [587, 880], 0.1, 0.12),
  message: (context) => chime(context, [988], 0, 0.06),
  suggestion: (context) => chime(context, [740, 988], 0.06, 0.06),
  low: (context) => [0, 0.16, 0.32].forEach((delay) => tone(context, delay, 1175, 0.12, 0.18)),
  win: (context) => chime(context, [523, 659, 784, 1047], 0.11, 0.13),
  call: (context) => chime(context, [523, 784, 1047], 0.09, 0.16),
  loss: (context) => chime(context, [440, 349, 294], 0.16, 0.11),
};

/**
 * Some browsers let a page sound untouched if a touch led to it, so the audio is tried here too.
 * @param {Sound} name
 * @returns {Promise<boolean>} whether it sounded
 */
export async function playSound(name) {
  const context = started();
  if (context && context.state !== "running") {
    await Promise.race([context.resume().catch(() => {}), new Promise((resolve) => setTimeout(resolve, TOO_LATE))]);
  }
  if (context?.state !== "running") return false;
  SOUNDS[name](context);
  return true;
}
