/** Safari needs the address for a while after the click. */
const LIFETIME_MS = 60_000

export function downloadJson(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: `${name}.json` }).click()
  setTimeout(() => URL.revokeObjectURL(href), LIFETIME_MS)
}
