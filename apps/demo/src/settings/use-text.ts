import { fr } from '@mm/react/fr'
import { type Language, useSettings } from './settings.ts'

/** Each feature keeps its words beside it, so that they load with it. */
export const useText = <Text>(text: Record<Language, Text>): Text =>
  text[useSettings((settings) => settings.language)]

/** The props that make a `<MastermindProvider>` follow the player's settings. */
export function useLook() {
  const theme = useSettings((settings) => settings.theme)
  return { theme, messages: useText({ en: undefined, fr }) }
}
