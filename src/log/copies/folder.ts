/** What the host says of its data folder. */
export interface Folder {
  path: string;
  /** Names the database, which follows the browser's profile and not the folder. */
  id: string;
  /** Each campaign file's stamp, which changes whenever the file does, by campaign id. */
  stamps: Record<string, string>;
  /** Campaign files under any other name, such as a sync folder's conflicted copies. */
  strays: string[];
  /** The ids of campaigns that were emptied from the bin, on any computer that shares the folder. */
  emptied: string[];
}

export interface SizedFile {
  name: string;
  bytes: number;
}

/** What takes the room in the data folder, in bytes. `pictures` are those that the backups share. */
export interface Space {
  campaigns: { id: string; file: number; backups: number; pictures: number }[];
  setAside: SizedFile[];
}

export interface Backup {
  /** When it was made, which is also its name. */
  at: number;
  bytes: number;
}

/** The stamp of a file that is not there. */
export const NO_FILE = 'none';

export const CAMPAIGN_EXTENSION = '.jsonl';
