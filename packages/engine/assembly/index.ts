// The WebAssembly kernel, in AssemblyScript. `src/solvers/kernel/kernel.ts` states what it must
// compute, and `portable.ts` beside it computes the same in plain TypeScript.
export { classify } from './classes'
export { codes, costs, FOUND_CODES, FOUND_COSTS, prepare, reserve } from './state'
export { weigh } from './weigh'
