import { type ChangeEvent, useRef, useState } from 'react'
import { useText } from '../settings/use-text.ts'
import { downloadJson } from '../ui/download.ts'
import { readStatistics, writeStatistics } from './file.ts'
import { importResults, results } from './results.ts'
import { statisticsText } from './text.ts'

type Report = { name: string } & (
  | { fault: keyof typeof statisticsText.en.faults }
  | { added: number; known: number }
)

async function importFile(file: File): Promise<Report> {
  const { name } = file
  const reading = await readStatistics(file)
  if ('fault' in reading) return { name, fault: reading.fault }
  const added = importResults(reading.value)
  return added === undefined
    ? { name, fault: 'unsaved' }
    : { name, added, known: reading.value.length - added }
}

const exportFile = () => downloadJson('mastermind-statistics', writeStatistics(results.getState()))

export function Transfer() {
  const text = useText(statisticsText)
  const input = useRef<HTMLInputElement>(null)
  const [report, setReport] = useState<Report>()

  function take({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0]
    // Otherwise, choosing the same file again would be no change.
    target.value = ''
    setReport(undefined)
    if (file) void importFile(file).then(setReport)
  }

  return (
    <section className="card statistics-transfer">
      <h2>{text.file}</h2>
      <p className="muted">{text.fileWhy}</p>
      <div className="row">
        <button type="button" className="button" onClick={exportFile}>
          {text.export}
        </button>
        <button type="button" className="button" onClick={() => input.current!.click()}>
          {text.import}
        </button>
        <input ref={input} type="file" accept=".json,.txt,application/json" hidden onChange={take} />
      </div>
      <p aria-live="polite" className={report && 'fault' in report ? 'error' : undefined}>
        {report &&
          ('fault' in report
            ? text.refused(report.name, text.faults[report.fault])
            : text.imported(report.name, report.added, report.known))}
      </p>
    </section>
  )
}
