export { type Adapters, conformance, type RegisterTest } from './conformance.ts'
