export type { Config } from './config/settings.ts'
export {
  type ApiOptions,
  type ApiUser,
  api,
  type RedirectHandler,
  redirects,
} from './transport/express.ts'
