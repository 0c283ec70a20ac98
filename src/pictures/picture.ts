/** A hero at a glance. Every string arrives translated: pictures hold no wording. */
export interface HeroCard {
  kind: 'card';
  name: string;
  subtitle: string;
  /** The title that the player wears. */
  title?: string;
  /** A name from game-icons.net, such as `visored-helm`. An unknown one gives a plain emblem. */
  emblem: string;
  /** The accent, as 0xRRGGBB. */
  colour: number;
  level: { label: string; value: number };
  health: Gauge;
  experience: Gauge;
  stats: { icon: 'offence' | 'defence' | 'gold' | 'quests' | 'depth'; label: string; value: string }[];
  /** An empty slot has a null `item`. */
  equipment: {
    slot: 'weapon' | 'shield' | 'helmet' | 'armour' | 'boots' | 'ring' | 'amulet' | 'companion';
    /** In place of the slot's own. */
    icon?: string;
    label: string;
    item: string | null;
    detail: string;
  }[];
  footer: string;
  frame?: CardFrame;
}

/** A border for the card, set with icons, and with a gem of each of the colours along its top. */
export interface CardFrame {
  colour: number;
  icons: string[];
  gems: number[];
}

/** A bar that is full when `value` reaches `max`. */
export interface Gauge {
  label: string;
  value: number;
  max: number;
}

/** The part of a world that one hero has seen. */
export interface WorldMap {
  kind: 'map';
  title: string;
  /** In order of discovery. */
  places: MapPlace[];
  /** Pairs of place ids. A path may be one-way, or listed once in each direction. */
  paths: [from: string, to: string][];
  regions: { id: string; name: string; colour: number }[];
  /** The season's weeks, in a world that is at war. */
  banners?: Banner[];
  legend: { here: string; town: string; merchant: string; quest: string; boss: string; unexplored: string };
}

/** One week of a season: its region, and the emblem and colour of whoever holds it. */
export interface Banner {
  region: string;
  icon: string;
  colour: number;
  /** The fighting is here now. */
  isFront: boolean;
}

/** One seen place and what is worth marking on it. */
export interface MapPlace {
  id: string;
  name: string;
  region: string | null;
  here: boolean;
  town: boolean;
  merchant: boolean;
  quest: boolean;
  boss: boolean;
  /** How many exits lead to places not yet seen. */
  unexplored: number;
}

/** The face of a monster or a person. */
export interface Portrait {
  kind: 'portrait';
  /** Names from game-icons.net, of which the first that exists is drawn. */
  icons: string[];
  colour: number;
  isBoss: boolean;
}

/** What a player has enshrined, and what is missing. */
export interface ReliquaryPicture {
  kind: 'reliquary';
  title: string;
  families: { name: string; note: string; colour: number; relics: Niche[] }[];
  legend: Record<Niche['status'], string>;
}

export interface Niche {
  icon: string;
  status: 'enshrined' | 'carried' | 'absent';
}

/** A commander, with the outposts that feed it. */
export interface SiegePicture {
  kind: 'siege';
  colour: number;
  commander: Stronghold;
  outposts: Stronghold[];
}

export interface Stronghold {
  name: string;
  icons: string[];
  /** With none left, it is taken. */
  health: Gauge;
  /** The health that cannot be reached yet. */
  kept: number;
  isFlagged: boolean;
  hasLeaving: boolean;
}

/** Bar charts over the same days, one above the other. */
export interface Chart {
  kind: 'chart';
  days: string[];
  panels: { title: string; series: { label: string; colour: number; values: number[] }[] }[];
}

/** Plain data, so that it can be sent to another process. */
export type Picture = Chart | HeroCard | ReliquaryPicture | SiegePicture | WorldMap | Portrait;
