import { readFileSync } from 'node:fs';
import { sampleCampaign } from '../sample/sample';

const picture = readFileSync(new URL('../sample/coast.webp', import.meta.url), 'base64');

export const sampleRecords = (campaign) => sampleCampaign(campaign, picture);
