/** How this browser likes the page: what was chosen here, or else what the system says. */
import { useEffect, useState } from "preact/hooks";
import { prefer, preference } from "../net/memory";
import { type Language, languageFor, speak } from "../text";
import { hindrance } from "./notifications";

export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  language: Language;
  theme: (typeof THEMES)[number];
  sound: boolean;
  notify: boolean;
}

const daylight = matchMedia("(prefers-color-scheme: light)");
const listeners = new Set<(settings: Settings) => void>();

export function currentSettings(): Settings {
  return {
    language: languageFor([preference("language")?.toString(), ...navigator.languages]),
    theme: THEMES.find((theme) => theme === preference("theme")) ?? "system",
    sound: preference("sound") === true,
    notify: preference("notify") === true && !hindrance(),
  };
}

export function applySettings(): void {
  const settings = currentSettings();
  const { language, theme } = settings;
  const root = document.documentElement;
  speak(language);
  root.lang = language;
  root.dataset.theme = theme === "system" ? (daylight.matches ? "light" : "dark") : theme;
  const ground = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
  daylight.onchange = applySettings;
  for (const listener of listeners) listener(settings);
}

export function changeSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
  prefer<keyof Settings>(key, value);
  applySettings();
}

/** Draws the component again whenever a setting changes. */
export function useSettings(): Settings {
  const [settings, setSettings] = useState(currentSettings);
  useEffect(() => {
    listeners.add(setSettings);
    return () => listeners.delete(setSettings);
  }, []);
  return settings;
}
