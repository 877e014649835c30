// The theme follows the device, until another is chosen.

import { recall, remember } from "./dom.js";

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const { dataset } = document.documentElement;

export function followDevice() {
  dataset.theme = recall("theme") ?? (prefersLight.matches ? "light" : "dark");
  prefersLight.onchange = followDevice;
}

export function other() {
  return dataset.theme === "light" ? "dark" : "light";
}

export function toggle() {
  dataset.theme = other();
  remember("theme", (dataset.theme === "light") === prefersLight.matches ? null : dataset.theme);
}
