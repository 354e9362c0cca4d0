import { forwardRef } from 'react'
import { useGame, useMastermind, useMessages } from './context.ts'
import { classes, type ElementProps } from './props.ts'
import { useMachineRows, usePar } from './use-par.ts'

/**
 * The machine's average number of guesses under these rules. The gauge shows the rows used against
 * par or, while the machine is at work, its way through one game.
 */
export const Par = /* @__PURE__ */ forwardRef<HTMLDivElement, ElementProps>(function Par(
  { className, ...rest },
  ref,
) {
  const { machine } = useGame('<Par>')
  const messages = useMessages()
  const used = useMastermind((state) => state.turns.length)
  const status = useMastermind((state) => state.status)
  const solving = useMastermind((state) => (state.activity === 'solving' ? state.progress : undefined))
  const { value, fill, estimate, failed } = usePar(machine)
  const machineRows = useMachineRows(machine)

  const atRest = value ? used / value : 0
  const working = solving ?? fill
  const percent = Math.round(100 * Math.min(1, working ?? atRest))
  const average = value?.toLocaleString(messages.locale, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  })
  const label = failed ? messages.parFailed : messages.par(average, estimate)
  const rows = messages.rowsUsed(used) + (machineRows ? ` · ${messages.machineNeeded(machineRows)}` : '')
  const detail = fill !== undefined && status === 'playing' ? messages.parMeasuring : rows
  const state =
    solving !== undefined ? 'solving' : fill !== undefined ? 'measuring' : atRest > 1 ? 'over' : 'under'

  return (
    <div
      title={messages.parMeaning}
      {...rest}
      ref={ref}
      className={classes('mm-par', className)}
      data-state={state}
      data-status={status}
    >
      <span className="mm-par-value">{label}</span>
      <span
        className="mm-gauge"
        role="meter"
        aria-label={label}
        aria-valuenow={percent}
        aria-valuetext={detail}
      >
        <span style={percent ? { width: `${percent}%` } : undefined} />
      </span>
      <span>{detail}</span>
    </div>
  )
})
