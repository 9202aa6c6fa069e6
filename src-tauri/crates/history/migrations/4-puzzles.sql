CREATE TABLE puzzles (
  -- a stage of the Voyage, a code, or the digest of an opened level
  name TEXT NOT NULL UNIQUE,
  -- JSON, like the next two
  source TEXT NOT NULL,
  -- what the source leaves out: a stage's recipe, or an opened level's clue form
  content TEXT NOT NULL,
  progress TEXT NOT NULL,
  -- the best ever: 0 for unsolved, 1 for solved, 2 for solved with no slip and no hint
  mark INTEGER NOT NULL,
  is_under_way INTEGER NOT NULL,
  played_at INTEGER NOT NULL
) STRICT;
