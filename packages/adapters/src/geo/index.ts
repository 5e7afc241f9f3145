export { type CountryDatabase, countryDatabase } from './country-database.ts'
export { type CountryUpdateOptions, updateCountryDatabase } from './update.ts'
