import type { Template, Templates } from '../../notifications/templates.ts'

export const LINK_EVENTS = [
  'created',
  'updated',
  'deleted',
  'milestone',
  'expiring',
  'used-up',
  'blocked',
  'hot',
] as const
export type LinkEventName = (typeof LINK_EVENTS)[number]

/** By language and event. A message's text is its subject, followed by the destination URL. */
const SUBJECTS: Record<string, Record<LinkEventName, string>> = {
  en: {
    created: '{link} was created',
    updated: '{link} was changed',
    deleted: '{link} was deleted',
    milestone: '{link} has reached {milestone:number} clicks',
    expiring: '{link} expires within a day',
    'used-up': '{link} has reached its click limit',
    blocked: '{link} was blocked',
    hot: '{link} is suddenly getting many visits',
  },
  de: {
    created: '{link} wurde erstellt',
    updated: '{link} wurde geändert',
    deleted: '{link} wurde gelöscht',
    milestone: '{link} hat {milestone:number} Klicks erreicht',
    expiring: '{link} läuft innerhalb eines Tages ab',
    'used-up': '{link} hat sein Klicklimit erreicht',
    blocked: '{link} wurde gesperrt',
    hot: '{link} wird plötzlich sehr oft aufgerufen',
  },
  es: {
    created: 'Se ha creado {link}',
    updated: 'Se ha modificado {link}',
    deleted: 'Se ha eliminado {link}',
    milestone: '{link} ha alcanzado {milestone:number} clics',
    expiring: '{link} caduca en menos de un día',
    'used-up': '{link} ha alcanzado su límite de clics',
    blocked: 'Se ha bloqueado {link}',
    hot: '{link} está recibiendo muchas visitas de repente',
  },
  fr: {
    created: '{link} a été créé',
    updated: '{link} a été modifié',
    deleted: '{link} a été supprimé',
    milestone: '{link} a atteint {milestone:number} clics',
    expiring: '{link} expire dans moins d’un jour',
    'used-up': '{link} a atteint sa limite de clics',
    blocked: '{link} a été bloqué',
    hot: '{link} reçoit soudain beaucoup de visites',
  },
}

function buildTemplates(name: LinkEventName): Record<string, Template> {
  const byLanguage: Record<string, Template> = {}
  for (const [language, subjects] of Object.entries(SUBJECTS)) {
    const subject = subjects[name]
    // A blocked destination is omitted, so that the recipient cannot open it.
    const text = name === 'blocked' ? `${subject}.` : `${subject}.\n\n{url}`
    byLanguage[language] = { subject, text }
  }
  return byLanguage
}

export const LINK_TEMPLATES: Templates = Object.fromEntries(
  LINK_EVENTS.map((name) => [`link.${name}`, buildTemplates(name)]),
)
