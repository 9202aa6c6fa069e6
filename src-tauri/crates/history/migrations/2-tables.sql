-- milliseconds since 1970; NULL while the game goes on, and in games from 1.0.0
ALTER TABLE games ADD COLUMN ended_at INTEGER;
-- The time of the end, raised where needed to follow the game finished before it. Unlike ended_at
-- it holds when the clock is set back, and unlike id it means the same in another file.
ALTER TABLE games ADD COLUMN finish_order INTEGER;
-- Whether a number flagged its neighbours; NULL in games from 1.0.0
ALTER TABLE games ADD COLUMN auto_flagged INTEGER;
CREATE INDEX last_finished ON games (finish_order) WHERE NOT imported;

-- Boards whose mines the player may know. They outlive the games played on them.
CREATE TABLE shown (
  board INTEGER PRIMARY KEY,
  reason TEXT NOT NULL
) STRICT;

-- The first attempt at each date's board, which also outlives its game.
CREATE TABLE dailies (
  seed INTEGER PRIMARY KEY,
  uid INTEGER NOT NULL,
  started_at INTEGER,
  outcome TEXT,
  time_ms INTEGER NOT NULL,
  practice TEXT
) STRICT;
CREATE INDEX unfinished_dailies ON dailies (uid) WHERE outcome IS NULL;
DROP INDEX daily_games;

-- Unfinished games that could not be read, as they were found.
CREATE TABLE damaged_games AS SELECT * FROM games JOIN recordings USING (id) WHERE false;

-- What unfinished games have gained since they were last saved whole.
CREATE TABLE pieces (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  packed BLOB NOT NULL
) STRICT;
CREATE INDEX pieces_of_game ON pieces (game);

-- The unfinished game last saved whole. Only it takes pieces, so ids still tell which was saved
-- last. A rescue leaves this empty, since pieces may be missing.
CREATE TABLE growing_game (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  -- of all its events, which the next piece must follow
  stamp INTEGER NOT NULL
) STRICT;
