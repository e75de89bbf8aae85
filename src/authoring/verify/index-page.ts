import { format } from 'prettier';
import { DIFFICULTIES, type Problem } from '../../engine/library/problem';

const STUDY_LISTS = {
  hot100: 'Hot 100',
  blind75: 'Blind 75',
  neetcode150: 'NeetCode 150',
  top150: 'Top 150',
  grind75: 'Grind 75',
};

/** The text of `problems/README.md`: every finished problem, by topic and then by difficulty. */
export function renderIndex(all: Problem[]): Promise<string> {
  const problems = all.filter(({ details }) => !details.draft);
  const topics = [...new Set(problems.map(({ details }) => details.topic))].sort();
  const lists = Object.entries(STUDY_LISTS);
  const rank = ({ details }: Problem): number => DIFFICULTIES.indexOf(details.difficulty);
  const row = (cells: (string | number)[]): string => `| ${cells.join(' | ')} |`;
  const escaped = (text = ''): string => text.replace(/[\\|[\]<*_`]/g, '\\$&');

  const sections = topics.map((topic) => {
    const header = ['#', 'Problem', '中文', 'Difficulty', ...Object.values(STUDY_LISTS)];
    const rows = problems
      .filter(({ details }) => details.topic === topic)
      .sort((a, b) => rank(a) - rank(b) || a.number - b.number)
      .map(({ number, folderName, details }) => [
        number,
        `[${escaped(details.title)}](${encodeURI(folderName)})`,
        escaped(details.titleZh),
        details.difficulty,
        ...lists.map(([list]) => (details.lists.includes(list) ? '✓' : '')),
      ]);
    return [`## ${topic}\n`, row(header), row(header.map(() => '-')), ...rows.map(row)].join('\n');
  });
  const counts = lists.map(
    ([list, name]) =>
      `${problems.filter(({ details }) => details.lists.includes(list)).length} in ${name}`,
  );
  const intro = `${problems.length} problems: ${counts.join(', ')}. \`node kata index\` writes this page.`;
  return format(['# Problems', intro, ...sections].join('\n\n'), { parser: 'markdown' });
}
