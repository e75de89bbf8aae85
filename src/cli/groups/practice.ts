import { type Command, Option } from 'commander';
import { JSON_FLAG, lazy, SEED_FLAG } from './shared';

const POLL_FLAG = ['--poll', 'look for saves often, where file events fail (WSL)'] as const;
const NO_WATCH_FLAG = ['--no-watch', 'print and exit, even on a terminal'] as const;

export function addPracticeCommands(program: Command): void {
  program.commandsGroup('Practise:');

  program
    .command('start [problem...]')
    .description('open a problem, or carry on where you were, and watch it (npm start)')
    .option(...NO_WATCH_FLAG)
    .option(...POLL_FLAG)
    .action(lazy(() => import('../commands/start')));

  program
    .command('next')
    .description('open a review that is due, or else the next new problem')
    .option('--list <name>', 'take new problems from this list from now on: blind75, hot100 or all')
    .option(...NO_WATCH_FLAG)
    .option(...POLL_FLAG)
    .action(lazy(() => import('../commands/next')));

  program
    .command('watch [problem] [file]')
    .description('judge on every save')
    .option(...POLL_FLAG)
    .option(...SEED_FLAG)
    .action(lazy(() => import('../commands/watch')));

  program
    .command('hint [problem...]')
    .description('reveal one more hint')
    .action(lazy(() => import('../commands/hint')));

  program
    .command('explain [problem...]')
    .description('show the explanation and the reference solutions')
    .option('-y, --yes', 'do not ask first if the problem is unsolved')
    .action(lazy(() => import('../commands/explain')));

  program
    .command('list')
    .description('show the problems, your progress and what is due')
    .option('--list <name>', 'only this study list, such as blind75 or hot100')
    .option('--topic <name>', 'only this topic')
    .option('--difficulty <level>', 'easy, medium or hard')
    .option('--status <status>', 'new, started, solved or due')
    .option(...JSON_FLAG)
    .action(lazy(() => import('../commands/list')));

  program
    .command('reset [problem...]')
    .description('archive your attempt and restore the stub')
    .addOption(new Option('--list', 'show the archived attempts instead').conflicts('restore'))
    .option('--restore <n>', 'bring an archived attempt back instead')
    .action(lazy(() => import('../commands/reset')));

  program
    .command('mock [action] [problem...]')
    .usage('[options] | submit [problem] | end | debrief')
    .description('begin a timed interview, or go back to it')
    .option('--minutes <n>', 'its length (default: 45)')
    .option('--problems <n>', 'how many problems it has (default: 2)')
    .option('--list <name>', 'draw them from this study list')
    .option(...NO_WATCH_FLAG)
    .option(...POLL_FLAG)
    .action(lazy(() => import('../commands/mock')));
}
