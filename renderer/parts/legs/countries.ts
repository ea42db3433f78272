import { capitalised } from '../../../src/base/phrases';
import { COUNTRIES } from '../../../src/model/route/country';

export const COUNTRY_OPTIONS = COUNTRIES.map((value) => ({ value, label: capitalised(value) }));
