import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { getUnprivilegedUser } from './daemon.ts'
import { requireProgram } from './programs.ts'
import { createTempDirectory } from './temp-directory.ts'

export interface CertificateFiles {
  certFile: string
  keyFile: string
}

export interface TestAuthority {
  caFile: string
  /** `altNames` is a subjectAltName value, such as `DNS:localhost,IP:127.0.0.1`. */
  issueCertificate(commonName: string, altNames: string): CertificateFiles
  remove(): void
}

/** Creates a certificate authority in a temporary directory that the test servers can read. */
export function createTestAuthority(): TestAuthority {
  const directory = createTempDirectory()
  getUnprivilegedUser(directory.path)

  function createCertificate(commonName: string, extraArgs: string[]): CertificateFiles {
    const certFile = join(directory.path, `${commonName}.crt`)
    const keyFile = join(directory.path, `${commonName}.key`)
    const keyArgs = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes']
    const outputArgs = ['-subj', `/CN=${commonName}`, '-out', certFile, '-keyout', keyFile]
    const args = ['req', '-x509', '-days', '2', ...keyArgs, ...outputArgs, ...extraArgs]
    execFileSync(requireProgram('openssl'), args, { stdio: 'pipe' })
    getUnprivilegedUser(certFile, keyFile)
    return { certFile, keyFile }
  }

  const authority = createCertificate('test-authority', [])
  return {
    caFile: authority.certFile,
    issueCertificate: (commonName, altNames) =>
      createCertificate(commonName, [
        ...['-CA', authority.certFile, '-CAkey', authority.keyFile],
        ...['-addext', 'basicConstraints=critical,CA:FALSE'],
        ...['-addext', `subjectAltName=${altNames}`],
      ]),
    remove: directory.remove,
  }
}
