export const usage = `Minesweeper for the terminal.

Usage
  minesweeper [board flags] [game flags]
  minesweeper 10|expert|20x12 40                   a board, as the menu takes it
  minesweeper learn [N]                            the course, or its Nth lesson
  minesweeper course [N]                           its map, or one of its steps
  minesweeper drill [PATTERN] [STAGE] [--seed TEXT]
                                                   practise patterns and your mistakes
  minesweeper patterns                             each pattern and its rule
  minesweeper load CODE|FILE                       also other games' boards
  minesweeper daily                                today's no-guess board (UTC)
  minesweeper challenge [N]                        a finished game as one word for a chat
  minesweeper race [N|FILE|CODE]                   play its board against its time
  minesweeper resume [N]                           the latest unfinished game
  minesweeper replay [N|FILE]                      the latest finished game
  minesweeper review [N|FILE] [--json]             what went wrong, and why
  minesweeper analyse [FILE|CODE|WxH] [--mines N]  the odds and proofs of any position
  minesweeper import FILE|FOLDER...                add .avf, .evf, .evfs, .rmv replays
  minesweeper import DATA-FOLDER                   merge another machine's games
  minesweeper export N FILE                        write a past game with its moves
  minesweeper forget N|imports                     take games out of your records
  minesweeper games [WORDS] [--json|--csv]         your past games: a preset or size, won,
                                                   lost, unfinished, daily, imported, best,
                                                   a page
  minesweeper stats [PRESET|SIZE] [--json]         your progress and records
  minesweeper settings                             theme, cell size, mouse, keys
  minesweeper solve [FILE|CODE] [--mines N|unknown] [--json]
                                                   safe cells, mines, best move
  minesweeper solve [FILE|CODE] --hint             and a proof in steps
  minesweeper generate [board flags] [--count N]   one save code a line
  minesweeper bot [board flags] [--games N] [--json]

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
  --guided         no-guess, and a move that is not proven is stopped and explained
  --time-limit SECONDS
  --theme NAME     dark, light or mono (default: as the terminal is)
  --no-mouse       leave the mouse to the terminal
  --plain          questions and answers, without the full screen
  --brief          the same for a screen reader: a sentence for each move

  --help, --version

Examples
  minesweeper --preset expert --no-guess
  minesweeper --size 20x12 --mines 40 --rules seal
  minesweeper load 8000000000000001 0000000000000002
  echo '{"mines":2,"rows":["###","121"]}' | minesweeper solve
  printf '10\\nC5\\nsave\\n' | minesweeper
`;
