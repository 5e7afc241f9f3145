import { checkOneOwner } from './g1-one-owner.ts'
import {
  createClaim,
  created,
  createEdit,
  createStoredLink,
  createViolationTester,
  createVisit,
  deleted,
} from './test-histories.ts'

const testViolation = createViolationTester(checkOneOwner)

testViolation('two winners', {
  setup: [created],
  invalid: [createClaim(0, 201, 'concurrent')],
  valid: [createClaim(0, 409, 'concurrent'), createClaim(0, 503, 'indeterminate')],
  expectedMessage: /One code was assigned to/,
})

testViolation('a second winner whose claim got no response', {
  setup: [createClaim(0, 0, 'indeterminate'), createVisit(1, 'indeterminate')],
  invalid: [created],
  valid: [createClaim(0, 409, 'old')],
  expectedMessage: /One code was assigned to/,
})

testViolation('a rejected claim that owns the code', {
  setup: [createClaim(0, 409, 'loser'), createClaim(0, 503, 'indeterminate')],
  invalid: [createStoredLink('loser')],
  valid: [createStoredLink('indeterminate')],
  expectedMessage: /was rejected, but owns/,
})

testViolation('a race without a winner', {
  setup: [createClaim(0, 409, 'loser')],
  invalid: [createClaim(0, 429, 'concurrent')],
  valid: [createClaim(0, 0, 'concurrent')],
  expectedMessage: /no claim can have committed/,
})

testViolation('a deleted code that is issued again', {
  setup: deleted,
  invalid: [createClaim(2, 201, 'again')],
  valid: [createClaim(2, 409, 'again')],
  expectedMessage: /One code was assigned to/,
})

testViolation('a deleted link that is edited', {
  setup: deleted,
  invalid: [createEdit(2, 200, 'new')],
  valid: [createEdit(1.05, 200, 'new')],
  expectedMessage: /after the link was deleted/,
})
