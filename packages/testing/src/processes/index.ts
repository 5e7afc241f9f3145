export { createTestAuthority } from './certificates.ts'
export { findFreePort, getUnprivilegedUser, listProcessTree, startDaemon } from './daemon.ts'
export { createCleanEnvironment, type NodeProcess, startNode } from './node-process.ts'
export { describeMissingProgram, findProgram } from './programs.ts'
export {
  REPOSITORY,
  type ServerProcess,
  SUREHOP_BIN,
  startServer,
  startWorker,
  TEST_ADMIN_KEY,
} from './server-process.ts'
export { startTcpProxy } from './tcp-proxy.ts'
export { cleanAtExit, createTempDirectory, exitOnSignals } from './temp-directory.ts'
