import { type Style, wrap } from '../../report/style';

/** What a full screen shows. */
export interface Page {
  /** From the top down, by name. Empty ones are left out. */
  sections: Record<string, string | undefined>;
  status: string;
  /** What each key does. */
  keys: Record<string, string>;
}

/** A rule that says how many lines are out of sight, then the status, then the keys. */
export function footerOf(page: Page, style: Style, hidden = { above: 0, below: 0 }): string[] {
  const { colors, width } = style;
  const more = [hidden.above > 0 && `↑ ${hidden.above}`, hidden.below > 0 && `↓ ${hidden.below}`]
    .filter(Boolean)
    .join('  ');
  const rule = (more ? ` ${more} more ──` : '').padStart(width, '─');
  const keys = Object.entries(page.keys).map(([key, does]) => `${colors.bold(key)} ${does}`);
  return [colors.dim(rule), ...wrap(page.status, width), ...wrap(keys.join(' · '), width)];
}
