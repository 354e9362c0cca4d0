import { create } from 'zustand'

export const LANGUAGES = ['en', 'fr'] as const
export const THEMES = ['system', 'light', 'dark', 'high-contrast'] as const

export type Language = (typeof LANGUAGES)[number]

export interface Settings {
  language: Language
  theme: (typeof THEMES)[number]
}

function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => LANGUAGES.find((language) => tag.startsWith(language)))
  return spoken.find(Boolean) ?? 'en'
}

export const useSettings = create<Settings>(() => ({ language: browserLanguage(), theme: 'system' }))

export const changeSettings = (changes: Partial<Settings>): void => useSettings.setState(changes)
