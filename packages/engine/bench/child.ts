import { type Jobs, jobs } from './jobs.ts'

const [name, ...args] = JSON.parse(process.argv[2]!) as [keyof Jobs, ...unknown[]]
console.log(JSON.stringify((jobs[name] as (...args: unknown[]) => unknown)(...args)))
