// Tells a player who is looking elsewhere that it is their turn. A home network has no HTTPS, and so
// no notifications.

import { recall, remember } from "./dom.js";

const NOTES = [659, 880];

/** A browser lets a page sound only once it has been touched. @type {AudioContext | undefined} */
let audio;
addEventListener("click", () => (audio ??= new AudioContext()).resume(), { capture: true });

export function isMuted() {
  return Boolean(recall("muted"));
}

export function toggleSound() {
  remember("muted", !isMuted());
}

/** @param {boolean} isYourTurn */
export function showInTitle(isYourTurn) {
  document.title = isYourTurn ? "● Your turn · Tilery" : "Crossword · Tilery";
}

export function beckon() {
  if (!audio) return;
  navigator.vibrate?.(120);
  if (isMuted()) return;
  for (const [at, frequency] of NOTES.entries()) {
    const start = audio.currentTime + at * 0.12;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}
