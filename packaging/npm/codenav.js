#!/usr/bin/env node
// Runs the binary that npm installed for this platform, as one of this package's optional dependencies.
"use strict";

const { spawn } = require("node:child_process");
const { name, optionalDependencies } = require("./package.json");

function fail(message) {
  console.error(`codenav: ${message}`);
  process.exit(1);
}

function findBinary() {
  const holder = `${name}-${process.platform}-${process.arch}`;
  if (!(holder in optionalDependencies)) {
    fail(`there is no build for ${process.platform} on ${process.arch}; install it with cargo`);
  }
  try {
    return require.resolve(`${holder}/${process.platform === "win32" ? "codenav.exe" : "codenav"}`);
  } catch {
    fail(`${holder} is missing; install again without --omit=optional (on Linux it needs glibc)`);
  }
}

const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });
// An MCP client stops a server by a signal to this process.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", (error) => fail(`cannot start ${child.spawnfile}: ${error.message}`));
child.on("exit", (code, signal) => {
  process.exitCode = code ?? 1;
  if (signal) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
});
