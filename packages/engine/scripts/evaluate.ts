// mm-evaluate from source. npm runs scripts in the package's folder, but a solver's path is meant
// from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../src/cli/main.ts')

export {}
