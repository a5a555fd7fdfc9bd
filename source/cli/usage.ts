export const usage = `Minesweeper for the terminal.

  minesweeper                  opens the menu, where Enter starts an 8x8 game
  minesweeper expert           or beginner, intermediate, seal, 20x12 40
  minesweeper load CODE|FILE   goes on from a save code, or another game's board
  minesweeper resume [N]       goes back to a game that you quit

On the board
  arrows move, space reveals, s seals a mine, ? helps, and q quits.
  Or type a line and Enter: C5 reveals, s C5 seals, save shows the game as
  hex numbers, and load takes them back.

More commands, each after "minesweeper"
  learn [N], course [N]        the course: its Nth lesson, or its Nth step
  drill [PATTERN] [STAGE]      practise patterns and your own mistakes
  patterns                     each pattern and its rule
  daily                        today's no-guess board (UTC)
  challenge [N]                a finished game as one word for a chat
  race [N|best|FILE|CODE]      play that game's board against its time
  review [N|FILE] [--json]     what went wrong, and why
  replay [N|FILE]              the same, played from the start
  analyse [FILE|CODE|WxH]      the odds and proofs of any position
  games [WORDS] [--json|--csv] your past games: a preset or size, won, lost,
                               unfinished, daily, imported, best, a page
  stats [PRESET|SIZE] [--json] your progress and records
  import FILE|FOLDER...        add .avf, .evf, .evfs and .rmv replays, or
                               another machine's data folder
  export N FILE                write a past game with its moves
  forget N|imports             take games out of your records
  settings                     theme, cell size, mouse and keys

For programs
  solve [FILE|CODE] [--mines N|unknown] [--hint] [--json]
                               safe cells, mines, the best move and its proof
  generate [board flags] [--count N]       one save code a line
  bot [board flags] [--games N] [--json]   how often the solver wins

Board flags
  --preset NAME    classic, seal, beginner, intermediate or expert
  --size WxH       2x2 to 255x255
  --mines N        1 to one fewer than the cells
  --rules NAME     classic, or seal: every mine must be sealed too
  --start NAME     the first reveal is an opening (default), safe, or any
  --no-guess       a board that logic alone wins
  --level NAME     a no-guess board that is easy, medium or hard
  --seed TEXT      the same boards every time

Game flags
  --guided         no-guess, and an unproven move is stopped and explained
  --time-limit SECONDS
  --theme NAME     dark, light or mono (default: as the terminal is)
  --no-mouse       leave the mouse to the terminal
  --plain          questions and answers, without the full screen
  --brief          the same for a screen reader: a sentence for each move

  --help, --version

Examples
  minesweeper --size 20x12 --mines 40 --rules seal
  minesweeper load 8000000000000001 0000000000000002
  echo '{"mines":2,"rows":["###","121"]}' | minesweeper solve
  printf '10\\nC5\\nsave\\n' | minesweeper
`;
