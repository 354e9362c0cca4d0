import { type PresetName, presets } from '@mm/engine'
import { fr } from '@mm/react/fr'
import { playText } from '../play/text.ts'

export const PRESET_NAMES = Object.keys(presets) as PresetName[]

export const presetText = {
  en: { easy: 'Easy', normal: 'Normal', hard: 'Hard', extreme: 'Extreme', ...playText.en.presets },
  fr: { ...fr.levels, ...playText.fr.presets },
}
