#!/usr/bin/env node
// Kept out of dist, so that a package manager can link the command before anything is built.
import '../dist/cli/main.js'
